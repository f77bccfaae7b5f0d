- raw: '{"entity_id":7,"urgency_score":80,"event_timestamp":"2026-03-02T10:00:00Z","type":"account","name":"O365:ines@example.com","severity":"High"}'
  expect: {observed_at: '2026-03-02T10:00:00Z', user: ines@example.com, severity: high,
    event_class: detection_finding, activity: update}
- raw: '{"entity_id":8,"urgency_score":5,"attack_rating":1,"type":"host","name":"pc1"}'
  expect: {host: pc1,
    event_class: detection_finding, activity: update}
- raw: '{"entity_id":7,"score":80}'
  rejected: true
