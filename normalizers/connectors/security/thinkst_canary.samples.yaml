- raw: '{"AlertType":"CanaryIncident","Description":"SSH Login Attempt","Timestamp":"2026-06-09 14:20:01 (UTC)","SourceIP":"192.0.2.7","AdditionalDetails":[["Username","ines"]]}'
  expect: {src_ip: 192.0.2.7, user: ines, severity: high, observed_at: "2026-06-09T14:20:01Z", event_class: detection_finding,
    activity: create, vendor: Thinkst, product: Canary, finding_title: SSH Login Attempt}
- raw: '{"CanaryID":"c1","Description":"Canary Reconnected","Timestamp":"2026-06-09 14:20:01 (UTC)"}'
  expect: {severity: low, event_class: application_lifecycle, activity: other}
- raw: '{"Description":"bird","Timestamp":"2026-06-09 14:20:01"}'
  rejected: true
