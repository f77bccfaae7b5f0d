- raw: '{"firewall_name":"edge","availability_zone":"eu-west-1a","event_timestamp":"1781014801","event":{"timestamp":"2026-06-09T14:20:01.120000+0000","event_type":"alert","src_ip":"10.4.0.17","src_port":40112,"dest_ip":"203.0.113.5","dest_port":443,"proto":"TCP","alert":{"action":"blocked","signature":"not on the allow list","severity":1},"tls":{"sni":"track.example.net"}}}'
  expect: {event_type: alert, outcome: failure, severity: high, dst_port: 443, domain: track.example.net, host: edge,
    event_class: detection_finding, activity: create, vendor: AWS, product: Network Firewall, disposition: blocked,
    rule_name: not on the allow list, tls_server_name: track.example.net, cloud_provider: aws, finding_title: not on the allow list}
- raw: '{"firewall_name":"edge"}'
  rejected: true
- raw: '{"firewall_name":"edge","event_timestamp":"1781014801","event":{"event_type":"netflow","src_ip":"10.4.0.17","netflow":{"pkts":3,"bytes":180}}}'
  expect: {event_class: network_activity, activity: traffic, src_bytes: 180, src_packets: 3}
- raw: '{"firewall_name":"egress","availability_zone":"eu-west-1a","event_timestamp":1781014801,"event":{"src_ip":"10.4.0.9","src_port":"50112","dest_ip":"203.0.113.8","dest_port":"443","sni":"old.example.net","revocation_check":{"status":"REVOKED","action":"DROP"}}}'
  expect: {event_class: network_activity, activity: refuse, disposition: dropped, reason: REVOKED}
