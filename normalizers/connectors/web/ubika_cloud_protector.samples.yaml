- raw: '{"application_id":"shop.example.com","ip_source":"192.0.2.7","timestamp":1772445600,"http_status_code":200}'
  expect: {event_class: http_activity, activity: other, observed_at: '2026-03-02T10:00:00Z', src_ip: '192.0.2.7', outcome: success}
- raw: '{"logAlertUid":"a1","request":{"ipSource":"192.0.2.7","method":"GET"},"context":{"reaction":"BLOCKED"}}'
  expect: {event_class: detection_finding, activity: create, disposition: blocked, finding_id: a1, event_type: alert, outcome: failure}
- raw: '{"application_id":"a1","timestamp":1772445600}'
  rejected: true
