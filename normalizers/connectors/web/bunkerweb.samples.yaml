- raw: 'example.com 192.0.2.7 - 00112233445566778899aabbccddeeff - [09/Jun/2026:14:20:01 +0000] "GET /a HTTP/2.0" 403 9 "-" "curl/8"'
  expect: {event_class: http_activity, activity: get, dst_bytes: 9, user_agent: curl/8, src_ip: 192.0.2.7, domain: example.com, user: ""}
- raw: '2026/06/09 14:20:01 [warn] 7#7: *3 [ACCESS] denied access from country : not allowed, client: 192.0.2.7, server: example.com'
  expect: {event_class: network_activity, activity: refuse, disposition: blocked, pid: 7, action: block, src_ip: 192.0.2.7}
- raw: 'example.com 192.0.2.7 - GET /a'
  rejected: true
- raw: '2026/06/09 14:20:01 [notice] 7#7: Cache cleared'
  expect: {event_class: application_lifecycle, activity: other}
  detected: false
