- raw: '{"id":7,"start_time":1772445600000,"type":"port_scan","risk_score":85,"participants":[{"role":"victim","object_value":"198.51.100.9"},{"role":"offender","object_value":"192.0.2.7"}]}'
  expect: {observed_at: '2026-03-02T10:00:00Z', src_ip: '192.0.2.7', dst_ip: '198.51.100.9', severity: high,
    event_class: detection_finding, activity: create, event_code: port_scan, finding_id: 7}
- raw: 'CEF:0|ExtraHop|Reveal(x)|9|1|Port scan|6|src=192.0.2.7'
  expect: {src_ip: '192.0.2.7',
    event_class: detection_finding, activity: create, event_code: 1, finding_title: Port scan}
- raw: '{"title":"Meeting","participants":[]}'
  rejected: true
