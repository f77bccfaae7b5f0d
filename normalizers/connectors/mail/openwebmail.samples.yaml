- raw: 'Tue Jun  9 14:20:01 2026 - [71] (192.0.2.7) a - login - b - login error - no such user'
  expect: {event_class: authentication, activity: logon, src_ip: 192.0.2.7, outcome: failure}
- raw: 'Tue Jun  9 14:20:01 2026 - [71] (192.0.2.7) ines - logout - s1'
  expect: {event_class: authentication, activity: logoff, user: ines, action: logout}
- raw: 'Tue Jun  9 14:20:01 2026 - login error'
  rejected: true
- raw: 'Tue Jun  9 14:20:01 2026 - [9] (192.0.2.7) ines - move message - one moved'
  expect: {event_class: web_resources_activity, activity: other}
