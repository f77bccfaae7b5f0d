- raw: '2026-06-09T14:20:01.120Z [warn][API]: Failed sign-in attempt using invalid Overseerr password {"ip":"192.0.2.7","email":"ines@example.com"}'
  expect: {event_class: authentication, activity: logon, user: ines@example.com, src_ip: 192.0.2.7, outcome: failure}
- raw: '2026-06-09T14:20:01.120Z [info]: Starting Overseerr version 1.0'
  expect: {event_class: application_lifecycle, activity: other, event_type: application}
- raw: '2026-06-09T14:20:01.120Z started'
  rejected: true
