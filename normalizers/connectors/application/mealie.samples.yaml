- raw: 'ERROR    2026-06-09T14:20:01 - Incorrect username or password from 192.0.2.7'
  expect: {src_ip: 192.0.2.7, outcome: failure}
- raw: 'INFO     2026-06-09T14:20:01 - [192.0.2.7:0] 200 OK "GET /api/app/about HTTP/1.1"'
  expect: {http_status: 200}
- raw: 'ERROR started'
  rejected: true
