- raw: '{"ogo":{"appliedAction":"brain","blocked":true},"timestamp":1772445600000,"clientIP":"192.0.2.7","responseCode":403}'
  expect: {event_class: http_activity, activity: other, disposition: blocked, observed_at: '2026-03-02T10:00:00Z', src_ip: '192.0.2.7', outcome: failure}
- raw: '{"ogo":{},"requestInfo":{"method":"GET"},"responseCode":200}'
  expect: {event_class: http_activity, activity: get, http_method: GET, outcome: success}
- raw: '{"clientIP":"192.0.2.7","responseCode":200}'
  rejected: true
