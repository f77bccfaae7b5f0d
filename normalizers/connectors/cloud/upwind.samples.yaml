- raw: '{"id":"d1","first_seen_time":"2026-03-02T10:00:00Z","occurrence_count":1,"title":"Shell","severity":"HIGH","resource":{"name":"web-1"}}'
  expect: {observed_at: '2026-03-02T10:00:00Z', host: web-1, severity: high, event_class: detection_finding, activity: create,
    vendor: Upwind, product: Upwind, resource: web-1, finding_title: Shell, finding_id: d1}
- raw: '{"first_seen_time":"2026-03-02T10:00:00Z","occurrence_count":2,"title":"Shell","triggers":[{"events":[{"data":{"user_name":"root"}}]}]}'
  expect: {user: root, event_class: detection_finding, activity: create, finding_title: Shell}
- raw: '{"first_seen_time":"2026-03-02T10:00:00Z","title":"Heron"}'
  rejected: true
