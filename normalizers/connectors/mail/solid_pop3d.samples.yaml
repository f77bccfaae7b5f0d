- raw: 'Jun  9 14:20:01 mx solid-pop3d[9]: authentication failed for user a - 203.0.113.66 - 192.0.2.7'
  expect: {event_class: authentication, activity: logon, src_ip: 192.0.2.7, outcome: failure}
- raw: 'Jun  9 14:20:01 mx solid-pop3d[9]: user ines authenticated - 192.0.2.7'
  expect: {event_class: authentication, activity: logon, user: ines, outcome: success}
- raw: 'authentication failed'
  rejected: true
- raw: 'Jun  9 14:20:01 mx solid-pop3d[9]: Cache cleared'
  expect: {event_class: application_lifecycle, activity: other, outcome: ""}
