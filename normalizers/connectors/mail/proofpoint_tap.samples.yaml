- raw: '{"GUID":"g1","messageTime":"2026-03-02T10:00:00Z","recipient":["ines@example.com"],"senderIP":"192.0.2.7","quarantineFolder":"Phish"}'
  expect: {event_class: email_activity, activity: scan, disposition: quarantined, email_to: ines@example.com, observed_at: '2026-03-02T10:00:00Z', user: ines@example.com, src_ip: '192.0.2.7', outcome: failure}
- raw: '{"GUID":"g2","clickTime":"2026-03-02T10:00:00Z","url":"https://example.net/","status":"permitted"}'
  expect: {event_class: email_url_activity, activity: other, event_type: click, outcome: success}
- raw: '{"clickTime":"2026-03-02T10:00:00Z","button":"buy"}'
  rejected: true
