- raw: '[09/Jun/2026:14:20:01 +0000] example.com 192.0.2.7 0.003 "GET /a HTTP/2.0" 404 9 210 - curl/8'
  expect: {event_class: http_activity, activity: get, dst_bytes: 9, user_agent: curl/8, src_ip: 192.0.2.7, domain: example.com, outcome: failure}
- raw: '2026/06/09 14:20:01 [error] 7#7: *3 access forbidden by rule, client: 192.0.2.7, server: example.com'
  expect: {event_class: network_activity, activity: other, disposition: blocked, pid: 7, src_ip: 192.0.2.7, action: deny}
  detected: false
- raw: '[09/Jun/2026:14:20:01 +0000] example.com 192.0.2.7 "GET /a HTTP/2.0"'
  rejected: true
- raw: '2026/06/09 14:20:01 [error] 7#7: *3 user "ines": password mismatch, client: 192.0.2.7, server: example.com'
  expect: {event_class: authentication, activity: logon}
  detected: false
