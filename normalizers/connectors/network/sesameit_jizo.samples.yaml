- raw: '{"timestamp":"2026-03-02T10:00:00Z","event_type":"alert","flow_id":1,"src_ip":"192.0.2.7","proto":"TCP","alert":{"action":"blocked","severity":1}}'
  detected: false
  expect: {observed_at: '2026-03-02T10:00:00Z', src_ip: '192.0.2.7', severity: high, outcome: failure,
    event_class: detection_finding, activity: create, disposition: blocked}
- raw: '{"timestamp":"2026-03-02T10:00:00Z","event_type":"dns","src_ip":"192.0.2.7","dest_ip":"198.51.100.9","dns":{"rrname":"example.com"}}'
  detected: false
  expect: {domain: example.com,
    event_class: dns_activity, activity: response}
- raw: '{"timestamp":"2026-03-02T10:00:00Z","event_type":"alert"}'
  rejected: true
- raw: '{"event_type":"http","flow_id":1,"src_ip":"192.0.2.7","http":{"http_method":"GET","http_user_agent":"curl/8"}}'
  expect: {event_class: http_activity, activity: get, src_ip: 192.0.2.7, user_agent: curl/8}
  detected: false
- raw: '{"event_type":"flow","flow_id":2,"src_ip":"192.0.2.7","flow":{"bytes_toserver":310,"bytes_toclient":4096}}'
  expect: {event_class: network_activity, activity: traffic, src_ip: 192.0.2.7, src_bytes: 310, dst_bytes: 4096}
  detected: false
