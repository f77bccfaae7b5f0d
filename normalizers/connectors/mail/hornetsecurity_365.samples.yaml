- raw: '{"date":"2026-03-02T10:00:00Z","msg_id":"m1","owner":"ines@example.com","comm_partner":"omar@example.net","source_ip":"192.0.2.7","smtp_status_code":550}'
  expect: {event_class: email_activity, activity: scan, email_from: ines@example.com, email_to: omar@example.net, observed_at: '2026-03-02T10:00:00Z', user: ines@example.com, src_ip: '192.0.2.7', outcome: failure}
- raw: '{"msg_id":"m2","owner":"ines@example.com","comm_partner":"omar@example.net","smtp_status_code":250}'
  expect: {event_class: email_activity, activity: scan, outcome: success}
- raw: '{"owner":"ines@example.com","msg_id":"m1"}'
  rejected: true
