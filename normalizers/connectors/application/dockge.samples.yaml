- raw: 'Jun  9 14:20:01 box dockge[71]: 2026-06-09T14:20:01Z [AUTH] WARN: Incorrect username or password for user ines. IP=192.0.2.7'
  expect: {event_class: authentication, activity: logon, user: ines, src_ip: 192.0.2.7, outcome: failure}
- raw: '2026-06-09T14:20:01Z [SERVER] INFO: Welcome to dockge!'
  expect: {event_class: application_lifecycle, activity: other, event_type: application}
- raw: '2026-06-09T14:20:01Z [AUTH] started'
  rejected: true
