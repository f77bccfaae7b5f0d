- raw: '{"event":{"security_event":{"time":"2026-03-02T10:00:00Z","entity_info":{"entity_sub_type":"phishing"},"entity_payload":{"severity":4,"current_state":"remediated"}},"entity":{"entity_payload":{"from_email":"ines@example.com","sender_client_ip":"192.0.2.7"}}}}'
  expect:
    event_class: detection_finding
    activity: create
    email_from: ines@example.com
    finding_title: phishing
    observed_at: '2026-03-02T10:00:00Z'
    event_type: phishing
    user: ines@example.com
    src_ip: '192.0.2.7'
    severity: high
    outcome: failure
- raw: '{"eventId":"e1","saas":"office365_emails","eventCreated":"2026-03-02T10:00:00Z","type":"dlp"}'
  expect: {event_class: detection_finding, activity: create, finding_id: e1, event_type: dlp}
- raw: '{"event":{"time":"2026-03-02T10:00:00Z"}}'
  rejected: true
