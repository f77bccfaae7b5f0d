- raw: '{"version":"1.100000","vpc_id":"vpc-0a1","query_timestamp":"2026-06-09T14:20:01Z","query_name":"track.example.net.","query_type":"A","rcode":"NOERROR","srcaddr":"10.4.0.17","srcport":"40112","transport":"UDP","srcids":{"instance":"i-0b2"},"firewall_rule_action":"BLOCK"}'
  expect: {action: block, outcome: failure, domain: track.example.net, src_port: 40112, entity_id: i-0b2, event_class: dns_activity,
    activity: traffic, vendor: AWS, product: Route 53 Resolver, disposition: blocked, host_id: i-0b2, dns_type: A,
    dns_rcode: NOERROR, cloud_provider: aws}
- raw: '{"query_name":"track.example.net."}'
  rejected: true
