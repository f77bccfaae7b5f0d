- raw: '{"event":"network_accept","hostname":"pc1","fields":{"process__pid":4,"remote_ip":"192.0.2.7","local_ip":"198.51.100.9","local_port":22}}'
  expect: {event_class: network_activity, activity: open, pid: 4, host: pc1, src_ip: '192.0.2.7', dst_port: 22}
- raw: '{"Intel Name":"Dropper","Computer Name":"pc1","Timestamp":"2026-03-02T10:00:00Z"}'
  expect: {event_class: detection_finding, activity: create, observed_at: '2026-03-02T10:00:00Z', message: Dropper, host: pc1}
- raw: '{"event":"start","hostname":"pc1","fields":{"pid":4}}'
  rejected: true
