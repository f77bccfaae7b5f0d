title: Azure Firewall
about: Rule, threat-intelligence, IDPS and DNS logs, in the structured and the older categories.
set: {product: Azure Firewall, activity: network_activity.traffic}
formats:
  - use: azure_monitor
    require: category~AZFW
    map:
      src_ip: properties.SourceIp
      src_port: properties.SourcePort
      dst_ip: [properties.DestinationIp, properties.TranslatedIp]
      dst_port: properties.DestinationPort
      protocol: properties.Protocol
      domain: [properties.Fqdn, properties.QueryName]
      url: properties.TargetUrl
      action: {from: properties.Action, lower: true}
      message: [properties.Description, properties.ThreatDescription, properties.Rule]
      severity: {from: properties.Severity, ranges: {1: high, 2: medium, 3: low}}
      rule_name: properties.Rule
      rule_id: properties.SignatureId
      dst_nat_ip: properties.TranslatedIp
      dst_nat_port: properties.TranslatedPort
      dns_rcode: properties.ResponseCode
      reason: [properties.ActionReason, properties.ErrorMessage]
  - use: azure_monitor
    require: category=AzureFirewallNetworkRule|AzureFirewallApplicationRule|AzureFirewallDnsProxy
    map: {message: properties.msg}
    rules:
      - match: '(?P<protocol>\w++)(?: Type=\d++)? ++request from (?P<src_ip>[^ ]+?):? to (?P<target>[^ ]+?)(?::%{INT:dst_port}?)?\.? (?:(?:Url: (?P<url>[^ ]*)\. )?Action: (?P<action>\w++)|was (?P<action>DNAT)(?:''ed to %{IPV4:$dst_nat_ip}:%{INT:$dst_nat_port})?)'
        map:
          dst_ip: target
          action: {from: $action, lower: true}
        rules:
          - {when: not $dst_ip, map: {domain: target}, continue: true}
          - {match: '.*\. Rule: (?P<$rule_name>.+?)(?:\. Web Category: .*)?$'}
          - match: ['.*\. ThreatIntel: %{REST:$finding_title}', '.*\. Signature: (?P<$rule_id>\d++)\. IDS: %{REST:$finding_title}\. Priority: ']
            set: {activity: detection_finding.create}
      - match: 'DNS Request: (?P<src_ip>[^ ]++) [-–] \d++ (?P<query_type>\w++) IN (?P<domain>[^ ]++) (?P<protocol>\w++) (?:\d++ \w++ \d++ %{WORD:$dns_rcode})?'
        set: {action: query}
rules:
  - map:
      outcome: {from: $action, values: {allow|dnat: success, deny: failure}}
      disposition: {from: $action, values: {allow|dnat: allowed, deny: blocked, alert: alert}}
      dns_type: [properties.QueryType, query_type]
    rules:
      - {when: category=AZFWDnsQuery|AzureFirewallDnsProxy, set: {activity: dns_activity.traffic}}
      - {when: category=AZFWIdpsSignature|AZFWThreatIntel, set: {activity: detection_finding.create}, map: {finding_title: $message}}
