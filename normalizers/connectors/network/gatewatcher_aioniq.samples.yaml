- raw: '{"@timestamp":"2026-03-02T10:00:00Z","observer":{"vendor":"gatewatcher"},"event":{"module":"malcore","severity":1},"source":{"ip":"192.0.2.7"},"network":{"transport":"tcp"},"file":{"hash":{"sha256":"abababababababababababababababababababababababababababababababab"}}}'
  expect:
    observed_at: '2026-03-02T10:00:00Z'
    event_type: malcore
    src_ip: '192.0.2.7'
    file_hash: abababababababababababababababababababababababababababababababab
    severity: high
    event_class: detection_finding
    activity: create
    finding_title: malcore
- raw: '{"gcap":"probe1","gcenter":"c1","event_type":"tls","timestamp_detected":"2026-03-02T10:00:00Z","src_ip":"192.0.2.7","tls":{"sni":"www.example.com"}}'
  expect: {host: probe1, domain: www.example.com,
    event_class: network_activity, activity: traffic, tls_server_name: www.example.com}
- raw: '{"observer":{"vendor":"larkspur"},"event":{"module":"dns"}}'
  rejected: true
- raw: '{"observer":{"vendor":"gatewatcher"},"event":{"module":"sigflow_dns"},"dns":{"question":{"name":"www.example.com","type":"A"}}}'
  expect: {event_class: dns_activity, activity: traffic, domain: www.example.com, dns_type: A}
- raw: '{"observer":{"vendor":"gatewatcher"},"event":{"module":"sigflow_http"},"http":{"request":{"method":"GET"}}}'
  expect: {event_class: http_activity, activity: get}
