- raw: '{"data":{"event_type_id":1090519054,"event_type":"Threat Detected","date":"2026-03-02T10:00:00Z","severity":"Medium","computer":{"hostname":"pc1","user":"ines@example.com"},"file":{"identity":{"sha256":"abababababababababababababababababababababababababababababababab"}}}}'
  expect:
    event_class: detection_finding
    activity: create
    observed_at: '2026-03-02T10:00:00Z'
    host: pc1
    user: ines@example.com
    file_hash: abababababababababababababababababababababababababababababababab
    severity: medium
- raw: '{"event_type_id":1090519084,"event_type":"DFC Threat Detected","connector_guid":"c1","network_info":{"local_ip":"192.0.2.7","remote_ip":"198.51.100.9"}}'
  expect: {event_class: detection_finding, activity: create, src_ip: '192.0.2.7', dst_ip: '198.51.100.9'}
- raw: '{"data":{"event_type":"click"}}'
  rejected: true
- raw: '{"event_type_id":1107296279,"event_type":"Vulnerable Application Detected","connector_guid":"c1","vulnerabilities":[{"cve":"CVE-2026-1234"}]}'
  expect: {event_class: vulnerability_finding, cve_ids: CVE-2026-1234}
- raw: '{"event_type_id":553648130,"event_type":"Policy Update","date":"2026-06-09T14:20:01Z","computer":{"hostname":"pc1"}}'
  expect: {event_class: application_lifecycle, activity: other, event_code: 553648130}
- raw: '{"event_type_id":553648173,"event_type":"File Fetch Completed","date":"2026-06-09T14:20:01Z","computer":{"hostname":"pc1"}}'
  expect: {event_class: file_activity, activity: read, event_code: 553648173}
- raw: '{"event_type_id":553648202,"event_type":"Endpoint Isolation Start Success","date":"2026-06-09T14:20:01Z","computer":{"hostname":"pc1"}}'
  expect: {event_class: remediation_activity, activity: other, event_code: 553648202}
- raw: '{"event_type_id":554696714,"event_type":"Scan Started","date":"2026-06-09T14:20:01Z","computer":{"hostname":"pc1"}}'
  expect: {event_class: scan_activity, activity: started, event_code: 554696714}
