title: NeroSwarm Honeypot
about: Connections and login attempts against its decoy services.
set: {vendor: NeroSwarm, product: Honeypot, activity: network_activity.other}
formats:
  - decode: json
    require: [source, event, event.device=honeypot]
    set: {severity: medium}
    map:
      observed_at: time
      event_type: {from: source, lower: true}
      host: host
      user: [event.user.name, event.credential.username]
      src_ip: event.client.ip
      src_port: event.client.port
      dst_ip: event.server.ip
      dst_port: event.server.port
      protocol: event.protocol_name
      entity_id: event.session.id
      action: event.action
      outcome: event.status
      url: event.url.path
      http_method: event.http.request.method
      http_status: event.http.response.status_code
      event_code: event.logtype
      session_id: event.session.id
      user_agent: event.user_agent.original
rules:
  - {when: event.credential, set: {activity: authentication.logon}}
  - {when: $http_method, use: http_method}
  - {when: 'source~(?i:.*login)', set: {activity: authentication.logon}}
