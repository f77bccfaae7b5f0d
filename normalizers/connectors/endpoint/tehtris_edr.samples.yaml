- raw: '{"rflId":1,"lvl":8,"eventName":"HeuristicAlert","time":"2026-03-02T10:00:00Z","hostname__":"pc1","ipSrc":"192.0.2.7","sha256":"abababababababababababababababababababababababababababababababab"}'
  expect: {event_class: detection_finding, activity: create, observed_at: '2026-03-02T10:00:00Z', host: pc1, src_ip: '192.0.2.7', severity: high}
- raw: '{"rflId":1,"lvl":1,"module":"das"}'
  expect: {event_class: detection_finding, activity: create, event_type: das, severity: info}
- raw: '{"lvl":3,"module":"http"}'
  rejected: true
