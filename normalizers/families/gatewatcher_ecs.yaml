about: Gatewatcher's records since GCenter 2.5.3.103.
set: {activity: network_activity.traffic}
map:
  observed_at: '@timestamp'
  event_type: {from: event.module, default: alert}
  host: [observer.gcap.hostname, observer.hostname]
  user: user.name
  src_ip: source.ip
  src_port: source.port
  dst_ip: destination.ip
  dst_port: destination.port
  protocol: network.transport
  action: [sigflow.action, event.action]
  outcome: sigflow.action
  message: [sigflow.signature, malcore.detail_threat_found, ioc.signature]
  domain: [dns.question.name, url.domain, tls.client.server_name]
  url: url.path
  http_method: http.request.method
  http_status: http.response.status
  file_name: file.name
  file_hash: file.hash.sha256
  severity: {from: event.severity, ranges: {0: info, 1: high, 2: medium, 3: low}}
  src_mac: source.mac
  dst_mac: destination.mac
  user_agent: user_agent.original
  tls_server_name: tls.client.server_name
  dns_type: dns.question.type
  dns_rcode: dns.response_code
  file_size: file.size
  file_md5: file.hash.md5
  email_from: email.from.address
  email_to: email.to.address
  email_subject: email.subject
rules:
  - when: '$event_type~alert|\w*_(?:detect|alert)|retrohunt|malcore|active_cti'
    set: {activity: detection_finding.create}
    map: {finding_title: [$message, $event_type], finding_id: event.id, rule_id: sigflow.signature_id, malware: malcore.detail_threat_found, disposition: sigflow.action}
  - {when: dns, set: {activity: dns_activity.traffic}}
  - {when: $http_method, use: http_method}
