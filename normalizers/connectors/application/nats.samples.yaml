- raw: '[9] 2026/06/09 14:20:01.120000 [ERR] 192.0.2.7:50412 - cid:4 - authentication error - User "ines"'
  expect: {event_class: authentication, activity: logon, pid: 9, user: ines, src_ip: 192.0.2.7, outcome: failure}
- raw: '[9] 2026/06/09 14:20:01.120000 [INF] Server is ready'
  expect: {event_class: application_lifecycle, activity: other, event_type: server}
- raw: '[9] 2026/06/09 14:20:01 ready'
  rejected: true
- raw: '[9] 2026/06/09 14:20:01.000000 [DBG] 192.0.2.7:4100 - cid:4 - Client connection closed'
  expect: {event_class: network_activity, activity: other}
