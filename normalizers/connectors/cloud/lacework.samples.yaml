- raw: '{"alertId":7,"alertType":"NewRegion","startTime":"2026-03-02T10:00:00Z","severity":"Low","alertInfo":{"description":"Called from IP address 192.0.2.7 today"}}'
  expect: {observed_at: '2026-03-02T10:00:00Z', entity_id: '7', src_ip: '192.0.2.7', severity: low, event_class: detection_finding,
    activity: create, vendor: Lacework, product: Lacework, event_code: NewRegion, finding_id: 7}
- raw: '{"event_title":"New user","event_link":"https://example.com/7","lacework_account":"acme","event_severity":"2"}'
  expect: {severity: high, event_class: detection_finding, activity: create, finding_title: New user}
- raw: '{"alertId":7,"text":"hot"}'
  rejected: true
