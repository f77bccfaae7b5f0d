- raw: '{"security_event_type":1,"security_event_date":"2026-03-02T10:00:00Z","host_name":"pc1","ip_address":"192.0.2.7","hash":"efefefefefefefefefefefefefefefef"}'
  expect:
    event_class: detection_finding
    activity: create
    observed_at: '2026-03-02T10:00:00Z'
    host: pc1
    src_ip: '192.0.2.7'
    file_hash: efefefefefefefefefefefefefefefef
- raw: '{"malware_counters":{"total_alerts":2}}'
  expect: {event_class: application_lifecycle, activity: other, event_type: counters}
- raw: '{"host_name":"pc1","date":"2026-03-02T10:00:00Z"}'
  rejected: true
