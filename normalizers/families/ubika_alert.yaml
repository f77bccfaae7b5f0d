about: A UBIKA WAAP Gateway security alert.
set: {event_type: alert, activity: detection_finding.create, severity: medium}
map:
  observed_at: [timestamp, '@timestamp']
  entity_id: logAlertUid
  host: context.applianceName
  src_ip: request.ipSrc
  dst_ip: request.ipDst
  dst_port: request.portDst
  domain: request.hostname
  url: request.path
  http_method: request.method
  message: [events.tokens.reason, events.tokens.attackFamily]
  user_agent: 'request.headers[key=User-Agent].value'
  referrer: 'request.headers[key=Referer].value'
  finding_id: logAlertUid
  finding_title: [events.tokens.attackFamily, events.tokens.reason, events.eventDetails.attackFamily]
  rule_name: [events.tokens.icxRuleName, events.tokens.icxPolicyName]
  rule_id: [events.tokens.icxRuleUid, events.tokens.icxPolicyUid]
