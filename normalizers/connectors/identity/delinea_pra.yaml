title: Delinea Privileged Remote Access
about: Platform audit events, their export from the console, and the engine's log.
set: {vendor: Delinea, product: Privileged Remote Access}
formats:
  - decode: json
    require: [eventMessageId, eventType]
    map:
      observed_at: eventDateTime
      event_type: eventType.name
      user: [actor.name, actor.email]
      src_ip: source.host.network.ipAddress
      entity_id: target.id
      message: displayMessage
      event_code: eventType.id
      user_id: actor.id
      user_email: actor.email
      user_agent: source.host.client.userAgent
      resource: target.name
      resource_type: target.type
  - decode: json
    require: [Event type~Delinea, Date]
    map: {observed_at: Date, event_type: Event type, user: Initiated by, src_ip: Source, entity_id: Target, message: Action}
  - decode: json
    require: [engine_id, time, level, msg]
    set: {event_type: engine, activity: application_lifecycle.other}
    map: &engine {observed_at: time, user: who, src_ip: addr, protocol: network, severity: level, message: msg, url: tenant_url}
    rules:
      - {from: http_status, match: '(?P<http_status>\d{3})'}
  # The rest of the engine's lines look like any Go program's.
  - decode: json
    require: [time, level, msg]
    detect: false
    set: {event_type: engine, activity: application_lifecycle.other}
    map: *engine
rules:
  - when: $event_type=engine
    rules:
      - {when: addr|host_port, set: {activity: network_activity.other}}
  - {when: '$event_type~(?i:.*log_?out)', set: {activity: authentication.logoff}}
  - {when: '$event_type~(?i:.*login)', set: {activity: authentication.logon}}
  - {when: '$event_type~.*AuthSession\.SessionStart', set: {activity: authentication.logon}}
  - {when: '$event_type~.*AuthSession\.SessionEnd', set: {activity: authentication.logoff}}
  - {when: '$event_type~.*(?:RAS\.|Remote)Session\..*Launched', set: {activity: network_activity.open}}
  - {when: '$event_type~.*RAS\.Session\.Closed', set: {activity: network_activity.close}}
  - {when: '$event_type~.*RAS\.Session\.', set: {activity: network_activity.other}}
  - set: {activity: entity_management.other}
