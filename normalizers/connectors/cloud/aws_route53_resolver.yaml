title: Amazon Route 53 Resolver
about: Query logs, with DNS Firewall's verdicts.
set: {vendor: AWS, product: Route 53 Resolver, cloud_provider: aws, activity: dns_activity.traffic}
formats:
  - decode: json
    require: [query_timestamp, query_name, srcaddr]
    set: {event_type: query, action: query}
    map:
      observed_at: query_timestamp
      domain: query_name
      src_ip: srcaddr
      src_port: srcport
      protocol: transport
      entity_id: [srcids.instance, srcids.resolver_endpoint, vpc_id]
      outcome: {from: rcode, values: {NOERROR: success}, default: failure}
      dns_type: query_type
      dns_rcode: rcode
      dns_answers: answers.*.Rdata
      disposition: firewall_rule_action
      rule_id: firewall_rule_group_id
      host_id: srcids.instance
      cloud_account: account_id
      cloud_region: region
    rules:
      - when: firewall_rule_action=BLOCK
        set: {action: block, outcome: failure, severity: medium}
      - when: firewall_rule_action=ALERT
        set: {action: alert, severity: medium}
