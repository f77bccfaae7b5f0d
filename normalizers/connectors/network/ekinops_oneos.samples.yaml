- raw: 'Jun  9 14:20:01 r1 : #WARN# LOGIN_FAILURE for VTY user ''ines'' from 192.0.2.7 at 14:20:01'
  expect: {user: ines, src_ip: 192.0.2.7, outcome: failure,
    event_class: authentication, activity: logon}
- raw: '#NOTE# started'
  rejected: true
- raw: '#NOTIFY# Configuration saved by user ''ines'' from 192.0.2.7'
  expect: {event_class: entity_management, activity: update, user: ines, src_ip: 192.0.2.7}
- raw: 'Jun  9 14:20:01 r1 : #INFO# Clock was synchronised'
  expect: {event_class: application_lifecycle, activity: other, message: 'Clock was synchronised'}
