- raw: '{"timestamp":"2026-03-02T10:00:00Z","jsonPayload":{"reporter":"SRC","src_instance":{"vm_name":"web1"},"connection":{"src_ip":"192.0.2.7","dest_ip":"198.51.100.9","dest_port":53,"protocol":17}}}'
  expect: {observed_at: '2026-03-02T10:00:00Z', src_ip: '192.0.2.7', dst_ip: '198.51.100.9', protocol: udp, host: web1,
    event_class: network_activity, activity: traffic, vendor: Google, product: VPC Flow Logs, src_host: web1, direction: outbound,
    cloud_provider: gcp}
- raw: '{"timestamp":"2026-03-02T10:00:00Z","jsonPayload":{"reporter":"DEST","dest_instance":{"vm_name":"db1"},"connection":{"src_ip":"2001:db8::7"}}}'
  expect: {host: db1, event_class: network_activity, activity: traffic, dst_host: db1, direction: inbound}
- raw: '{"timestamp":"2026-03-02T10:00:00Z","jsonPayload":{"disposition":"DENIED","connection":{"src_ip":"192.0.2.7"}}}'
  rejected: true
