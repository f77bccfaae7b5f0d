- raw: '{"Type":7,"EventGuid":"g1","Timestamp":"2026-06-09T16:20:01+02:00","Severity":4,"SpecificData":{"RemoteAddress":"192.0.2.9","Action":{"Blocked":true}}}'
  expect: {event_class: detection_finding, activity: create, disposition: blocked, dst_ip: 192.0.2.9, outcome: failure, severity: medium}
- raw: '{"Type":8,"TypeComputedMap":"AgentStarted","EventGuid":"g2","Timestamp":"2026-06-09T14:20:01Z"}'
  expect: {event_class: application_lifecycle, activity: other, event_type: AgentStarted}
- raw: '{"Type":7,"Timestamp":"2026-06-09T14:20:01Z"}'
  rejected: true
- raw: '{"Type":113,"TypeComputedMap":"RegistryValueDelete","EventGuid":"e1","Timestamp":"2026-06-09T14:20:01Z","SpecificData":{"Path":"HKLM\\Lark","SourceProcess":{"PID":9}}}'
  expect: {event_class: registry_value_activity, activity: delete, registry_path: 'HKLM\Lark', pid: 9}
