- raw: '{"event_type":"FirewallAggregated_Event","ipv4":"192.0.2.1","hostname":"pc1","occured":"09-Jun-2026 14:20:01","source_address":"192.0.2.7","action":"Blocked"}'
  expect: {event_class: network_activity, activity: traffic, disposition: blocked, src_ip: 192.0.2.7, outcome: failure, observed_at: "2026-06-09T14:20:01Z"}
- raw: 'CEF:0|ESET|Protect|11.0|183|File scanner cleaned a virus|5|dvchost=pc1'
  expect: {event_class: detection_finding, activity: create, host: pc1}
- raw: '{"event_type":"Audit_Event"}'
  rejected: true
- raw: '{"event_type":"Audit_Event","occured":"09-Jun-2026 14:20:01","action":"Login attempt","user":"ines","result":"Failure"}'
  expect: {event_class: authentication, activity: logon, outcome: failure}
- raw: '{"event_type":"Threat_Event","occured":"09-Jun-2026 14:20:01","threat_name":"Test/Lark","object_uri":"file:///C:/tmp/l.exe"}'
  expect: {event_class: detection_finding, malware: Test/Lark, file_path: "C:/tmp/l.exe"}
- raw: '{"event_type":"Audit_Event","occured":"09-Jun-2026 14:20:01","action":"Delete","target":"Laptops","user":"ines"}'
  expect: {event_class: entity_management, activity: delete, resource: Laptops}
- raw: '{"event_type":"FilteredWebsites_Event","occured":"09-Jun-2026 14:20:01","action_taken":"blocked"}'
  expect: {event_class: http_activity, activity: other, disposition: blocked}
