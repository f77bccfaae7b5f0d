- raw: '{"LogTimestamp":"Tue Jun  9 14:20:01 2026","Customer":"Shop","ConnectionID":"c1","InternalReason":"BRK_MT_SETUP_FAIL_REJECTED_BY_POLICY","ConnectionStatus":"close","IPProtocol":6,"Username":"ines@example.org","ServicePort":22,"ClientPublicIP":"203.0.113.5","Host":"jump.example.org","Application":"Jump","ServerIP":""}'
  expect: {outcome: failure, src_ip: 203.0.113.5, dst_port: 22, protocol: tcp, domain: jump.example.org, observed_at: "2026-06-09T14:20:01Z",
    event_class: network_activity, activity: refuse, reason: BRK_MT_SETUP_FAIL_REJECTED_BY_POLICY, user_email: 'ines@example.org', application: Jump}
- raw: '{"LogTimestamp":"Tue Jun  9 14:20:01 2026","Customer":"Shop","Username":"bo@example.org","SessionStatus":"ZPN_STATUS_AUTHENTICATED","PublicIP":"203.0.113.6","Hostname":"till-3"}'
  expect: {action: login, outcome: success, host: till-3,
    event_class: authentication, activity: logon, user_email: 'bo@example.org'}
- raw: '{"LogTimestamp":"Tue Jun  9 14:20:01 2026","Customer":"Shop","Exporter":"e1","Method":"GET","Host":"wiki.example.org","URL":"/a","StatusCode":403,"NameID":"bo@example.org","ClientPublicIp":"203.0.113.6"}'
  expect: {http_status: 403, user: bo@example.org, src_ip: 203.0.113.6,
    event_class: http_activity, activity: get, user_email: 'bo@example.org'}
- raw: '{"ModifiedTime":"2026-06-09T14:20:01.000Z","AuditOperationType":"Update","ObjectType":"Application","ObjectName":"Jump","User":"ines@example.org"}'
  expect: {event_type: audit, action: Update, entity_id: Jump,
    event_class: entity_management, activity: update, user_email: 'ines@example.org', resource: Jump, resource_type: Application}
- raw: '{"LogTimestamp":"Tue Jun  9 14:20:01 2026"}'
  rejected: true
- raw: '{"modifiedTime":"2026-06-09T14:20:01.000Z","auditOperationType":"Delete","objectType":"Segment Group","objectName":"labs","objectID":7201,"modifiedByUser":"ines@example.com"}'
  expect: {event_class: entity_management, activity: delete, user: ines@example.com, resource: labs, observed_at: '2026-06-09T14:20:01Z'}
