title: Darktrace
about: Model breaches, AI Analyst incidents and system status alerts, in JSON or CEF.
set: {vendor: Darktrace, product: Darktrace}
formats:
  - decode: json
    require: [pbid, model|triggeredComponents|score]
    set: {event_type: model_breach, activity: detection_finding.create}
    map:
      observed_at: [time, creationTime]
      entity_id: pbid
      action: [model.name, model.then.name, model.now.name]
      message: [model.description, model.then.description, $action]
      host: device.hostname
      user: device.credentials
      src_ip: [device.ip, sourceIP]
      dst_ip: triggeredComponents.triggeredFilters[filterType=Destination IP].trigger.value
      dst_port: triggeredComponents.triggeredFilters[filterType=Destination port].trigger.value
      severity: {from: score, ranges: {0: low, 0.4: medium, 0.7: high, 0.9: critical}}
      finding_title: $action
      finding_id: pbid
      src_mac: device.macaddress
      rule_id: [model.uuid, model.then.uuid]
      attack_ids: [model.mitre.techniques, model.then.mitre.techniques]
  - decode: json
    require: [aiaScore|summariser, breachDevices|periods|attackPhases]
    set: {event_type: incident, activity: incident_finding.create}
    map:
      observed_at: [createdAt, periods.start]
      entity_id: id
      action: title
      message: [summary, title]
      host: breachDevices.hostname
      src_ip: breachDevices.ip
      severity: {from: aiaScore, ranges: {0: low, 40: medium, 70: high, 90: critical}}
      finding_title: title
      finding_id: id
  - decode: json
    require: [alert_name, priority_level, child_id|acknowledge_timeout|last_updated]
    set: {event_type: system_status, activity: application_lifecycle.other}
    map:
      observed_at: last_updated
      host: hostname
      src_ip: ip_address
      action: alert_name
      message: message
      severity: priority_level
  - use: cef
    require: deviceVendor=Darktrace
    set: {activity: detection_finding.create}
    map: {finding_title: name, finding_id: externalId}
rules:
  # An account in a cloud service is modelled as a device.
  - from: $host
    match: 'SaaS::[^:]++: ?%{REST:user}'
    set: {host: ''}
    map: {user_email: $user}
