- raw: '2 111122223333 eni-0a1 192.0.2.7 198.51.100.9 50100 22 6 3 180 1772445600 1772445660 REJECT OK'
  expect: {observed_at: '2026-03-02T10:00:00Z', src_ip: 192.0.2.7, dst_port: 22, protocol: tcp, outcome: failure,
    event_class: network_activity, activity: traffic, vendor: AWS, product: VPC Flow Logs, disposition: blocked, src_bytes: 180,
    src_packets: 3, src_interface: eni-0a1, cloud_provider: aws, cloud_account: 111122223333}
- raw: '3 vpc-0b subnet-0c i-0d eni-0a1 111122223333 IPv6 2001:db8::7 2001:db8::9 50100 53 2001:db8::7 2001:db8::9 17 80 1 1772445600 1772445660 ACCEPT 0 OK'
  expect: {host: i-0d, dst_ip: '2001:db8::9', protocol: udp, action: accept, event_class: network_activity, activity: traffic,
    disposition: allowed, src_bytes: 80, src_packets: 1, src_interface: eni-0a1, cloud_account: 111122223333}
- raw: '6 TransitGateway 111122223333 tgw-0a tgw-attach-0b - - - - - - - - - - tgw-attach-0c 192.0.2.7 198.51.100.9 50100 443 6 1 60 1772445600 1772445660 OK IPv4'
  expect: {entity_id: tgw-0a, dst_port: 443, event_class: network_activity, activity: traffic, src_bytes: 60, src_packets: 1,
    src_interface: tgw-0a, cloud_account: 111122223333}
- raw: '{"interface_id":"eni-0a1","srcaddr":"192.0.2.7","dstaddr":"198.51.100.9","protocol":1,"start":1772445600,"action":"ACCEPT"}'
  expect: {protocol: icmp, outcome: success, event_class: network_activity, activity: traffic, disposition: allowed,
    src_interface: eni-0a1}
- raw: 'version account-id interface-id srcaddr dstaddr srcport dstport protocol packets bytes start end action log-status'
  rejected: true
