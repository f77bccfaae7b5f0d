- raw: '2026-06-09 14:20:01 ines 192.0.2.7 successfully logged in'
  expect: {event_class: authentication, activity: logon, user: ines, outcome: success}
- raw: '2026-06-09 14:20:01 a 203.0.113.66 successfully logged in 192.0.2.7 failed to login'
  expect: {event_class: authentication, activity: logon, src_ip: 192.0.2.7, outcome: failure}
  detected: false
- raw: '2026-06-09 14:20:01 ines failed to login'
  rejected: true
