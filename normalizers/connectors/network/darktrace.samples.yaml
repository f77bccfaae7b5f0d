- raw: '{"pbid":7,"time":1772445600000,"score":"0.8","model":{"then":{"name":"Beaconing"}},"device":{"ip":"192.0.2.7","hostname":"pc1"}}'
  expect: {observed_at: '2026-03-02T10:00:00Z', action: Beaconing, src_ip: '192.0.2.7', severity: high,
    event_class: detection_finding, activity: create, finding_title: Beaconing, finding_id: 7}
- raw: '{"aiaScore":95,"createdAt":1772445600000,"title":"Account hijack","breachDevices":[{"hostname":"SaaS::Zoom: ines@example.com"}]}'
  expect: {user: ines@example.com, host: '', severity: critical,
    event_class: incident_finding, activity: create, user_email: 'ines@example.com', finding_title: Account hijack}
- raw: 'CEF:0|Darktrace|DCIP|6|12|Beaconing|8|src=192.0.2.7'
  expect: {src_ip: '192.0.2.7',
    event_class: detection_finding, activity: create, event_code: 12, finding_title: Beaconing}
- raw: '{"model":{"name":"roadster"},"score":1}'
  rejected: true
- raw: '{"alert_name":"Probe offline","priority_level":"high","last_updated":1781014801}'
  expect: {event_class: application_lifecycle, activity: other}
