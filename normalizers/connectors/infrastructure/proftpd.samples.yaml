- raw: 'Jun  9 14:20:01 ftp proftpd[71]: ftp (a.example.com[192.0.2.7]) - USER ines: Login successful.'
  expect: {event_class: authentication, activity: logon, user: ines, src_ip: 192.0.2.7, outcome: success}
- raw: '2026-06-09 14:20:01,120 ftp proftpd[71] ftp (a[192.0.2.7]): USER x: Login successful. (Login failed): No such user found'
  expect: {event_class: authentication, activity: logon, reason: No such user found, pid: 71, src_ip: 192.0.2.7, outcome: failure, host: ftp}
- raw: 'ftp (192.0.2.7) - started'
  rejected: true
