- raw: '{"enterprise_guid":"e1","type":"THREAT","change_type":"CREATED","created_time":"2026-03-02T10:00:00Z","threat":{"severity":"HIGH","classifications":["SPYWARE"],"details":{"package_sha":"cdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcd"}}}'
  expect:
    event_class: detection_finding
    activity: create
    observed_at: '2026-03-02T10:00:00Z'
    event_type: threat
    message: SPYWARE
    file_hash: cdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcd
    severity: high
- raw: '{"enterprise_guid":"e1","type":"DEVICE","change_type":"UPDATED","target":{"guid":"d1"}}'
  expect: {event_class: inventory_info, activity: log, entity_id: d1, action: updated}
- raw: '{"type":"THREAT","change_type":"CREATED"}'
  rejected: true
- raw: '{"enterprise_guid":"e1","type":"AUDIT","change_type":"UPDATED","created_time":"2026-06-09T14:20:01Z","audit":{"type":"POLICY"}}'
  expect: {event_class: entity_management, activity: other, message: POLICY}
