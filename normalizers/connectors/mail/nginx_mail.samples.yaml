- raw: '2026/06/09 14:20:01 [info] 7#7: *3 client login failed: "Bad login" while in http auth state, client: 192.0.2.7, server: 198.51.100.3:993, login: "ines"'
  expect: {event_class: authentication, activity: logon, pid: 7, user: ines, src_ip: 192.0.2.7, dst_port: 993, outcome: failure}
- raw: '2026/06/09 14:20:01 [info] 7#7: *3 client 192.0.2.7:4100 connected to 198.51.100.3:25'
  expect: {event_class: network_activity, activity: open, src_port: 4100, action: connect}
- raw: 'client login failed'
  rejected: true
