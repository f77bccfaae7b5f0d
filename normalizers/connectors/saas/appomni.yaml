title: AppOmni
about: Alerts and normalized SaaS events.
set: {vendor: AppOmni, product: AppOmni}
formats:
  - decode: json
    require: [appomni, event]
    map:
      observed_at: ['@timestamp', timestamp, event.created]
      event_type: {from: event.kind, values: {alert: alert, finding: finding}, default: activity}
      action: [event.action, rule.name]
      outcome: event.outcome
      user: [user.email, user.name, related.user]
      src_ip: [source.ip, related.ip]
      entity_id: [resource.id, event.id]
      message: [message, rule.name]
      severity: {from: event.severity, ranges: {0: info, 1: low, 2: medium, 3: high, 4: critical}}
      event_provider: appomni.service.type
      user_id: user.id
      target_user: [user.target.email, user.target.name]
      user_agent: user_agent.original
      resource: resource.name
      resource_type: resource.type
      rule_name: rule.name
      rule_id: rule.uuid
      activity:
        from: event.action
        values:
          login_user: authentication.logon
          logout_user: authentication.logoff
rules:
  - {when: event.kind=alert|finding, set: {activity: detection_finding.create}, map: {finding_title: [rule.name, message], finding_id: event.id}}
  - use: change_verb
