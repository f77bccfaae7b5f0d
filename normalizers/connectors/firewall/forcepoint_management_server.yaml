title: Forcepoint Security Management Center
about: Audit and alert records in the CSV-like format.
set: {vendor: Forcepoint, product: Security Management Center}
formats:
  - decode: kv
    options: {separator: ','}
    require: [Timestamp, NodeId|CompId]
    detect: 'Timestamp="[^"]*+",(?:LogId="\d*+",)?NodeId="'
    set: {event_type: log, activity: application_lifecycle.other}
    map:
      observed_at: Timestamp
      event_type: [TypeDescription, Situation]
      host: NodeId
      user: UserOriginator
      src_ip: [ClientIpAddress, Src]
      src_port: Sport
      dst_ip: Dst
      dst_port: Dport
      protocol: Protocol
      entity_id: ObjectName
      action: [Action, TypeDescription]
      outcome: [Result, Action]
      severity: AlertSeverity
      message: InfoMsg
      resource: ObjectName
      event_code: EventId
    rules:
      # The server itself is the originator of a login.
      - when: 'TypeDescription~stonegate\.admin\.log(?:in|out)'
        map: {user: ObjectName}
        set: {activity: authentication.logon}
        rules:
          - {when: TypeDescription~.*logout, set: {activity: authentication.logoff}}
      - when: TypeDescription
        map:
          activity:
            from: TypeDescription
            values: {stonegate.object.insert: entity_management.create, stonegate.object.update: entity_management.update, stonegate.object.delete: entity_management.delete}
            default: entity_management.other
      - {when: [Src, Dst], use: traffic_verdict}
