- raw: '{"id":"a1","classification":"exposed-credential-alert","raised":"2026-03-02T10:00:00Z","title":"Leak","risk-assessment":{"risk-level":"very-high"}}'
  expect: {observed_at: '2026-03-02T10:00:00Z', severity: critical, event_class: detection_finding, activity: create,
    vendor: ReliaQuest, product: SearchLight, finding_title: Leak, finding_id: a1}
- raw: '{"classification":"exposed-port-incident","raised":"2026-03-02T10:00:00Z","title":"Open port","risk-level":"low"}'
  expect: {message: Open port, severity: low, event_class: detection_finding, activity: create, finding_title: Open port}
- raw: '{"classification":"secret","title":"Plan"}'
  rejected: true
