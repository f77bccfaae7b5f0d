- raw: '{"attack_vector":"Device","threat_factors":"Rooted","event_timestamp":"03/02/2026 10:00:00","name":"phone1","email":"ines@example.com","severity":"Critical"}'
  expect: {event_class: detection_finding, activity: create, observed_at: '2026-03-02T10:00:00Z', host: phone1, user: ines@example.com, severity: critical}
- raw: '{"attack_vector":"Device","mdm_uuid":"m1","email":"hidden"}'
  expect: {event_class: detection_finding, activity: create, user: ''}
- raw: '{"attack_vector":"NETWORK","cve":"CVE-2026-1"}'
  rejected: true
