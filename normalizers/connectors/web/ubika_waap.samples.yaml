- raw: '{"logAlertUid":"a1","timestamp":"1772445600000","request":{"ipSrc":"192.0.2.7","ipDst":"198.51.100.9","portDst":443,"method":"GET"},"events":[{"tokens":{"reason":"SQL injection"}}]}'
  expect: {event_class: detection_finding, activity: create, finding_title: SQL injection, finding_id: a1, observed_at: '2026-03-02T10:00:00Z', src_ip: '192.0.2.7', dst_port: 443, message: SQL injection}
- raw: '192.0.2.7 - - [02/Mar/2026:10:00:00 +0000] "GET / HTTP/1.1" 200 5 "-" "-"'
  detected: false
  expect: {event_class: http_activity, activity: get, dst_bytes: 5, src_ip: '192.0.2.7', http_status: 200}
- raw: '{"request":{"ipSrc":"192.0.2.7"}}'
  rejected: true
