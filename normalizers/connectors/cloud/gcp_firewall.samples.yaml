- raw: '{"timestamp":"2026-03-02T10:00:00Z","jsonPayload":{"disposition":"DENIED","instance":{"vm_name":"web1"},"connection":{"src_ip":"192.0.2.7","dest_ip":"198.51.100.9","dest_port":22,"protocol":6}}}'
  expect:
    observed_at: '2026-03-02T10:00:00Z'
    src_ip: '192.0.2.7'
    dst_port: 22
    protocol: tcp
    host: web1
    outcome: failure
    event_class: network_activity
    activity: traffic
    vendor: Google
    product: VPC firewall
    disposition: blocked
    cloud_provider: gcp
- raw: '{"timestamp":"2026-03-02T10:00:00Z","jsonPayload":{"disposition":"ALLOWED","connection":{"src_ip":"2001:db8::7","protocol":58}}}'
  expect: {protocol: icmpv6, outcome: success, event_class: network_activity, activity: traffic, disposition: allowed}
- raw: '{"timestamp":"2026-03-02T10:00:00Z","jsonPayload":{"reporter":"SRC","connection":{"src_ip":"192.0.2.7"}}}'
  rejected: true
