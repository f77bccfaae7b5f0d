- raw: '2026-06-09 14:20:01.120 Connection "CID-7": User authentication failed. The user name that has been provided was "a", from 203.0.113.66.", from 192.0.2.7.'
  expect: {src_ip: 192.0.2.7, outcome: failure,
    event_class: authentication, activity: logon}
- raw: '2026-06-09 14:20:01.120 Connection failed'
  rejected: true
- raw: '2026-06-09 14:20:01.000 On the TCP Listener (Port 443), a Client (IP address 198.51.100.4, Host name "a", Port number 50412) has connected.'
  expect: {event_class: tunnel_activity, activity: other, src_ip: 198.51.100.4}
