- raw: '{"MessageTraceId":"t1","Received":"/Date(1772445600000)/","SenderAddress":"ines@example.com","FromIP":"192.0.2.7","Status":"Quarantined"}'
  expect: {event_class: email_activity, activity: other, disposition: quarantined, email_from: ines@example.com, observed_at: '2026-03-02T10:00:00Z', user: ines@example.com, src_ip: '192.0.2.7', outcome: failure}
- raw: '{"senderAddress":"ines@example.com","recipientAddress":"omar@example.com","receivedDateTime":"2026-03-02T10:00:00Z","status":"delivered"}'
  expect: {event_class: email_activity, activity: other, email_to: omar@example.com, outcome: success}
- raw: '{"SenderAddress":"ines@example.com","Subject":"Hello"}'
  rejected: true
