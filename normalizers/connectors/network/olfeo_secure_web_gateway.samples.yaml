- raw: '192.0.2.7 - ines [09/06/2026 14:20:01] "GET http://example.com/ HTTP/1.1" 403 - - 7 Games'
  expect: {user: ines, outcome: failure, observed_at: "2026-06-09T14:20:01Z",
    event_class: http_activity, activity: get}
- raw: '192.0.2.7 - ines [09/Jun/2026:14:20:01 +0000] "GET / HTTP/1.1" 200 5'
  rejected: true
