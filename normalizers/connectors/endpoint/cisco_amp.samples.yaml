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
