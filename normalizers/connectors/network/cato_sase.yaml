title: Cato Networks
about: Security, connectivity and system events from the events feed.
set: {vendor: Cato Networks, product: SASE Cloud}
formats:
  - decode: json
    require: [event_type, event_sub_type, account_id|pop_name|internalId|event_count]
    map:
      observed_at: [time, event_time, event_timestamp]
      event_type: [event_sub_type, event_type]
      action: {from: action, lower: true}
      outcome: {from: action, values: {Allow|Monitor|Succeeded|Alert: success, Block|Failed: failure}}
      user: [vpn_user_email, user_name]
      host: device_name
      src_ip: src_ip
      src_port: src_port
      dst_ip: dest_ip
      dst_port: dest_port
      protocol: ip_protocol
      domain: [dns_query, domain_name]
      url: url
      http_method: http_request_method
      file_name: file_name
      file_hash: file_hash
      message: [threat_name, event_message, rule_name, rule]
      severity: risk_level
      user_email: vpn_user_email
      user_id: user_id
      cloud_account: account_id
      src_nat_ip: src_isp_ip
      rule_id: rule_id
      rule_name: [rule_name, rule]
      application: [application_name, application]
      direction: traffic_direction
      file_size: file_size
      referrer: referer_url
      user_agent: user_agent
      finding_title: threat_name
      attack_ids: [mitre_attack_techniques, mitre_attack_tactics]
    rules:
      - {when: event_sub_type~.*Anti Malware, use: traffic_verdict, set: {activity: detection_finding.create}, map: {malware: threat_name}}
      - {when: event_sub_type=IPS|Suspicious Activity|DNS Protection, use: traffic_verdict, set: {activity: detection_finding.create}}
      - {when: event_type=Security, use: traffic_verdict}
      - {when: 'event_sub_type~.*(?:Login|Sign-in)|Cato Management Application', set: {activity: authentication.logon}}
      - when: event_type=Connectivity
        map: {activity: {from: event_sub_type, values: {Connected: tunnel_activity.open, Disconnected: tunnel_activity.close, Reconnected: tunnel_activity.renew}, default: network_activity.other}}
      - {when: event_type=Routing, set: {activity: network_activity.other}}
      - set: {activity: application_lifecycle.other}
