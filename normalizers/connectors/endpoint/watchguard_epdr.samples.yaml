- raw: '{"device_id":"d1","site_id":"s1","host_name":"pc1","security_event_date":"2026-06-09T14:20:01Z","malware_name":"Sample"}'
  expect: {event_class: detection_finding, activity: create, host: pc1, message: Sample}
- raw: '{"device_id":"d1","host_name":"pc1","date":"2026-06-09T14:20:01","item_name":"x.exe"}'
  expect: {event_class: detection_finding, activity: create, file_name: x.exe, observed_at: "2026-06-09T14:20:01Z"}
- raw: '{"device_id":"d1","host_name":"pc1"}'
  rejected: true
