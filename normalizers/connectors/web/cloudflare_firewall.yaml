title: Cloudflare firewall events
about: WAF and security rule matches from Logpush.
set: {vendor: Cloudflare, product: WAF}
formats:
  - decode: json
    require: [Action, Datetime, RayID|ClientRequestHost|EdgeResponseStatus]
    set: {event_type: firewall}
    map:
      observed_at: Datetime
      action: Action
      src_ip: ClientIP
      domain: ClientRequestHost
      url: ["{ClientRequestPath}{ClientRequestQuery}", ClientRequestPath]
      http_method: ClientRequestMethod
      http_status: EdgeResponseStatus
      entity_id: RuleID
      rule_id: RuleID
      rule_name: [Description, Metadata.rule_message]
      event_provider: Source
      user_agent: ClientRequestUserAgent
      referrer: ["{ClientRefererScheme}://{ClientRefererHost}{ClientRefererPath}", ClientRefererHost]
      disposition:
        from: Action
        values: {allow|skip|bypass: allowed, log: logged, block: blocked, drop|connectionClose: dropped, challenge|jschallenge|managedChallenge: challenge}
      message: [Description, Metadata.rule_message]
      outcome:
        from: Action
        values:
          allow|log|skip|bypass: success
          block|drop|connectionClose|challenge|jschallenge|managedChallenge: failure
      severity: {from: Action, values: {block|drop|connectionClose: medium}, default: info}
    rules:
      - {use: http_method, continue: true}
      - when: 'Action~(?i:\w+(?:solved|bypassed)$)'
        set: {outcome: success, disposition: allowed}
