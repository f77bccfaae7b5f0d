- raw: '{"metadata":{"eventType":"EppDetectionSummaryEvent","eventCreationTime":1772445600000},"event":{"Hostname":"pc1","UserName":"ines","Severity":70,"FileName":"a.exe","SHA256String":"abababababababababababababababababababababababababababababababab","PatternDispositionDescription":"Prevention, process killed."}}'
  expect:
    event_class: detection_finding
    activity: create
    disposition: blocked
    observed_at: '2026-03-02T10:00:00Z'
    host: pc1
    user: ines
    severity: high
    file_hash: abababababababababababababababababababababababababababababababab
    outcome: failure
- raw: '{"metadata":{"eventType":"FirewallMatchEvent","offset":4},"event":{"ConnectionDirection":"1","RemoteAddress":"192.0.2.7","LocalAddress":"198.51.100.9","LocalPort":"445","Protocol":"6","RuleAction":"2"}}'
  expect: {event_class: network_activity, activity: traffic, disposition: blocked, src_ip: '192.0.2.7', dst_ip: '198.51.100.9', dst_port: 445, action: block, outcome: failure}
- raw: '{"metadata":{"eventType":"AuthActivityAuditEvent","offset":5},"event":{"UserId":"ines@example.com","UserIp":"192.0.2.7","OperationName":"userAuthenticate","Success":false}}'
  expect: {event_class: authentication, activity: logon, user: ines@example.com, src_ip: '192.0.2.7', outcome: failure}
- raw: '{"composite_id":"c1","cid":"t1","timestamp":"2026-03-02T10:00:00Z","severity_name":"Critical","device":{"hostname":"pc1"}}'
  expect: {event_class: detection_finding, activity: create, event_type: alert, host: pc1, severity: critical}
- raw: 'CEF:0|CrowdStrike|FalconHost|1.0|DetectionSummaryEvent|Malware|4|dhost=pc1 duser=ines'
  expect: {event_class: detection_finding, activity: create, host: pc1, user: ines}
- raw: '{"metadata":{"eventType":"order"},"event":{"total":4}}'
  rejected: true
- raw: '{"metadata":{"eventType":"EppDetectionSummaryEvent","offset":1,"eventCreationTime":1781014801000},"event":{"Name":"Lark","FileName":"l.exe","FilePath":"\\Device\\V1\\Temp","CommandLine":"l.exe -q","MitreAttack":[{"TechniqueID":"T1059"}]}}'
  expect: {event_class: detection_finding, finding_title: Lark, process_path: '\Device\V1\Temp\l.exe', command_line: l.exe -q, attack_ids: T1059}
- raw: '{"metadata":{"eventType":"AuthActivityAuditEvent","offset":1,"eventCreationTime":1781014801000},"event":{"OperationName":"userAuthenticate","Success":false,"UserId":"ines@example.com"}}'
  expect: {event_class: authentication, activity: logon, outcome: failure}
- raw: '{"metadata":{"eventType":"FirewallMatchEvent","offset":1,"eventCreationTime":1781014801000},"event":{"RemoteAddress":"192.0.2.7","RuleAction":"2","ConnectionDirection":"1","RuleName":"No SMB"}}'
  expect: {event_class: network_activity, disposition: blocked, direction: inbound, rule_name: No SMB}
