- raw: '{"Type":7,"EventGuid":"g1","Timestamp":"2026-06-09T16:20:01+02:00","Severity":4,"SpecificData":{"RemoteAddress":"192.0.2.9","Action":{"Blocked":true}}}'
  expect: {event_class: detection_finding, activity: create, disposition: blocked, dst_ip: 192.0.2.9, outcome: failure, severity: medium}
- raw: '{"Type":8,"TypeComputedMap":"AgentStarted","EventGuid":"g2","Timestamp":"2026-06-09T14:20:01Z"}'
  expect: {event_class: application_lifecycle, activity: other, event_type: AgentStarted}
- raw: '{"Type":7,"Timestamp":"2026-06-09T14:20:01Z"}'
  rejected: true
- raw: '{"Type":113,"TypeComputedMap":"RegistryValueDelete","EventGuid":"e1","Timestamp":"2026-06-09T14:20:01Z","SpecificData":{"Path":"HKLM\\Lark","SourceProcess":{"PID":9}}}'
  expect: {event_class: registry_value_activity, activity: delete, registry_path: 'HKLM\Lark', pid: 9}
- raw: '{"Type":1,"TypeComputedMap":"FileDelete","EventGuid":"g2","Timestamp":"2026-06-09T14:20:01Z","SpecificData":{"Path":"a.txt"}}'
  expect: {event_class: file_activity, activity: delete, file_name: a.txt}
- raw: '{"Type":1,"TypeComputedMap":"UsbDeviceArrival","EventGuid":"g2","Timestamp":"2026-06-09T14:20:01Z","SpecificData":{}}'
  expect: {event_class: inventory_info, activity: log}
- raw: '{"Type":1,"TypeComputedMap":"NetworkAccessConnect","EventGuid":"g2","Timestamp":"2026-06-09T14:20:01Z","SpecificData":{"RemotePort":443}}'
  expect: {event_class: network_activity, activity: open, dst_port: 443}
- raw: '{"Type":1,"TypeComputedMap":"ProcessExecution","EventGuid":"g2","Timestamp":"2026-06-09T14:20:01Z","SpecificData":{"CreatedProcess":{"PID":41}}}'
  expect: {event_class: process_activity, activity: launch, pid: 41}
- raw: '{"Type":1,"TypeComputedMap":"RegistryKeyCreate","EventGuid":"g2","Timestamp":"2026-06-09T14:20:01Z","SpecificData":{"Path":"Run"}}'
  expect: {event_class: registry_key_activity, activity: create, registry_path: Run}
- raw: '{"Type":1,"TypeComputedMap":"AgentRemediationKillProcess","EventGuid":"g2","Timestamp":"2026-06-09T14:20:01Z","SpecificData":{}}'
  expect: {event_class: remediation_activity, activity: other}
