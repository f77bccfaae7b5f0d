title: UBIKA Cloud Protector
about: Security alerts and traffic logs.
set: {vendor: UBIKA, product: Cloud Protector}
formats:
  - decode: json
    require: [application_id, ip_source]
    set: {event_type: http_request}
    map:
      observed_at: timestamp
      src_ip: ip_source
      domain: application_id
      url: path
      http_method: http_method
      http_status: http_status_code
      message: [reason, attack_family]
      outcome: {from: $http_status, ranges: {100: success, 400: failure}}
      user_agent: user_agent
      dst_bytes: response_size
      finding_title: attack_family
    rules:
      - {from: rule_id, match: '(?P<$rule_id>[^ ]++)', continue: true}
      - when: rule_id|attack_family
        set: {event_type: alert, activity: detection_finding.create, severity: medium}
      - use: http_method
  - decode: json
    require: [request.ipSource, context.assetName|context.reaction|logAlertUid]
    set: {event_type: http_request}
    map:
      observed_at: timestamp
      src_ip: request.ipSource
      domain: request.hostname
      url: request.path
      http_method: request.method
      http_status: response.statusCode
      action: {from: context.reaction, lower: true}
      outcome: context.reaction
      message: [tokens.reason, tokens.attackFamily, tokens.icxRuleName]
      user_agent: 'request.headers[key=user-agent].value'
      referrer: 'request.headers[key=referer].value'
      src_bytes: request.size
      dst_bytes: response.size
      rule_name: tokens.icxRuleName
      rule_id: tokens.icxRuleUid
      finding_title: [tokens.attackFamily, tokens.reason]
      finding_id: logAlertUid
      disposition: context.reaction
    rules:
      - when: logAlertUid
        set: {event_type: alert, activity: detection_finding.create, severity: medium}
      - use: http_method
