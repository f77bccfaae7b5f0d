title: F5 Distributed Cloud
about: Security events and request logs from the global log receiver.
set: {vendor: F5, product: Distributed Cloud}
formats:
  - decode: json
    require: [sec_event_type|vh_name, namespace|tenant|site|src_ip]
    map:
      observed_at: [time, '@timestamp']
      event_type: {from: sec_event_type, default: http_request}
      action: [action, waf_action]
      host: hostname
      user: user
      entity_id: vh_name
      src_ip: src_ip
      src_port: src_port
      dst_ip: dst_ip
      dst_port: dst_port
      domain: [authority, domain]
      url: [req_path, original_path]
      http_method: method
      http_status: rsp_code
      message: [sec_event_name, summary_msg]
      severity: severity
      outcome: $action
      user_agent: user_agent
      referrer: referer
      src_bytes: req_size
      dst_bytes: rsp_size
      tls_version: tls_version
      tls_cipher: tls_cipher_suite
      tls_server_name: sni
      tls_ja3: tls_fingerprint
      disposition: $action
      rule_id: signatures.id
      rule_name: [signatures.name, policy_hits.policy_hits.policy_rule, app_firewall_name]
    rules:
      - {use: http_method, continue: true}
      - when: sec_event_type
        set: {activity: detection_finding.create}
        map: {finding_title: [sec_event_name, sec_event_type], finding_id: req_id}
        continue: true
      - when: not $outcome
        map:
          outcome: {from: $http_status, ranges: {100: success, 400: failure}}
