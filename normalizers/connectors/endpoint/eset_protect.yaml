title: ESET PROTECT
about: Threat, firewall, HIPS, web, Inspect and audit events in JSON, CEF or LEEF.
programs: [eraserver]
timezone: UTC
set: {vendor: ESET, product: PROTECT}
formats:
  - decode: json
    require: [event_type, occured|source_uuid]
    map: &event
      observed_at: occured
      event_type: event_type
      host: hostname
      process: [processname, process_name, application]
      user: [username, user, account]
      src_ip: source_address
      src_port: source_port
      dst_ip: [destination_address, target_address]
      dst_port: [destination_port, target_port]
      protocol: protocol
      entity_id: source_uuid
      action: [action_taken, action]
      outcome: [result, action_taken, action]
      severity: severity
      message: [threat_name, detail, rule_name, rulename, event, operation]
      file_name: object_uri
      file_hash: hash
      host_id: source_uuid
      host_ip: ipv4
      malware: threat_name
      finding_title: [threat_name, rulename]
      rule_name: [rule_name, rulename]
      rule_id: rule_id
      command_line: command_line
      disposition: [action_taken, action]
      direction: {from: inbound, values: {"true": inbound, "false": outbound}}
  - pattern: '\ufeff(?P<body>\{.*)'
    decode: json
    require: [event_type, occured|source_uuid]
    detect: '\ufeff\{"event_type": ?"'
    map: *event
  - use: cef
    require: deviceVendor=ESET
  - use: leef
    require: deviceVendor=ESET
rules:
  - when: event_type=Audit_Event
    map:
      activity: {from: action, values: {Login attempt: authentication.logon, Logout: authentication.logoff, Single sign on token issue: authentication.other,
        Create: entity_management.create, Delete: entity_management.delete, Modify|Update: entity_management.update}, default: entity_management.other}
      resource: target
  - when: event_type=FirewallAggregated_Event
    set: {activity: network_activity.traffic}
  - when: event_type=FilteredWebsites_Event
    set: {activity: http_activity.other}
  - when: 'deviceEventClassId~5\d\d$'
    set: {activity: entity_management.other}
  - set: {activity: detection_finding.create}
    rules:
      - {from: object_uri, match: 'file:/*?(?P<$file_path>/[^/:]++/.*|[A-Za-z]:.*)'}
