- raw: '{"timestamp":"2026-03-02T10:00:00Z","resource":{"type":"http_load_balancer"},"httpRequest":{"remoteIp":"192.0.2.7","requestMethod":"GET","status":403},"jsonPayload":{"enforcedSecurityPolicy":{"outcome":"DENY"}}}'
  expect: {observed_at: '2026-03-02T10:00:00Z', src_ip: '192.0.2.7', action: deny, outcome: failure, event_class: http_activity,
    activity: get, vendor: Google, product: Cloud Load Balancing, disposition: blocked, cloud_provider: gcp}
- raw: '{"timestamp":"2026-03-02T10:00:00Z","resource":{"type":"internal_http_lb_rule"},"httpRequest":{"remoteIp":"192.0.2.7:50100","status":200}}'
  expect: {src_port: 50100, outcome: success, event_class: http_activity, activity: other}
- raw: '{"timestamp":"2026-03-02T10:00:00Z","resource":{"type":"cloud_run_revision"},"httpRequest":{"status":200}}'
  rejected: true
