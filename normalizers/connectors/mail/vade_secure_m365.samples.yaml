- raw: '{"date":"2026-03-02T10:00:00Z","from":"ines@example.com","from_header":"Ines","sender_ip":"192.0.2.7","status":"PHISHING","action":"DELETE"}'
  expect: {event_class: email_activity, activity: scan, reason: PHISHING, disposition: deleted, email_from: ines@example.com, observed_at: '2026-03-02T10:00:00Z', src_ip: '192.0.2.7', severity: high, outcome: failure}
- raw: '{"date":"2026-03-02T10:00:00Z","nb_messages_remediated":2,"actions":[{"action":"MOVE"}]}'
  expect: {event_class: remediation_activity, activity: evict, event_type: remediation, action: MOVE}
- raw: '{"date":"2026-03-02T10:00:00Z","from":"ines@example.com"}'
  rejected: true
