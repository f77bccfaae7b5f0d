- raw: '{"@timestamp":"2026-06-09T14:20:01.120Z","ecs":{"version":"8.11.0"},"event":{"category":["authentication"],"action":"sign-in","outcome":"failure"},"source":{"ip":"203.0.113.5"},"user":{"name":"ines"}}'
  expect: {event_type: authentication, outcome: failure, src_ip: 203.0.113.5, user: ines, event_class: authentication,
    activity: logon}
- raw: '{"@timestamp":"2026-06-09T14:20:01.120Z","ecs.version":"1.6.0","log.level":"WARN","message":"The till is low on paper"}'
  expect: {event_type: log, severity: medium}
- raw: '{"@timestamp":"2026-06-09T14:20:01.120Z","message":"hello"}'
  rejected: true
- raw: '{"@timestamp":"2026-06-09T14:20:01Z","ecs":{"version":"8.11.0"},"event":{"category":["process"],"type":["start"]},"process":{"pid":41,"command_line":"id -u"}}'
  expect: {event_class: process_activity, activity: launch, pid: 41, command_line: id -u}
- raw: '{"@timestamp":"2026-06-09T14:20:01Z","ecs":{"version":"8.11.0"},"event":{"category":["network"],"type":["info"]},"dns":{"question":{"name":"example.org","type":"A"}}}'
  expect: {event_class: dns_activity, activity: query, dns_type: A}
- raw: '{"@timestamp":"2026-06-09T14:20:01Z","ecs":{"version":"8.11.0"},"event":{"category":["network"],"type":["end"]},"source":{"bytes":80}}'
  expect: {event_class: network_activity, activity: close, src_bytes: 80}
- raw: '{"@timestamp":"2026-06-09T14:20:01Z","ecs":{"version":"8.11.0"},"event":{"category":["file"],"type":["deletion"]}}'
  expect: {event_class: file_activity, activity: delete}
- raw: '{"@timestamp":"2026-06-09T14:20:01Z","ecs":{"version":"8.11.0"},"event":{"category":["iam"],"type":["user"]}}'
  expect: {event_class: account_change, activity: other}
- raw: '{"@timestamp":"2026-06-09T14:20:01Z","ecs":{"version":"8.11.0"},"event":{"category":["iam"],"type":["group"]}}'
  expect: {event_class: group_management, activity: other}
- raw: '{"@timestamp":"2026-06-09T14:20:01Z","ecs":{"version":"8.11.0"},"event":{"category":["web"],"type":["access"]},"http":{"request":{"method":"GET"}}}'
  expect: {event_class: http_activity, activity: get}
- raw: '{"@timestamp":"2026-06-09T14:20:01Z","ecs":{"version":"8.11.0"},"event":{"category":["api"],"type":["info"]}}'
  expect: {event_class: api_activity, activity: other}
- raw: '{"@timestamp":"2026-06-09T14:20:01Z","ecs":{"version":"8.11.0"},"event":{"category":["package"],"type":["info"]}}'
  expect: {event_class: application_lifecycle, activity: other}
- raw: '{"@timestamp":"2026-06-09T14:20:01Z","ecs":{"version":"8.11.0"},"event":{"category":["database"],"type":["info"]}}'
  expect: {event_class: datastore_activity, activity: other}
- raw: '{"@timestamp":"2026-06-09T14:20:01Z","ecs":{"version":"8.11.0"},"event":{"category":["malware"],"type":["info"]}}'
  expect: {event_class: detection_finding, activity: create}
- raw: '{"@timestamp":"2026-06-09T14:20:01Z","ecs":{"version":"8.11.0"},"event":{"category":["email"],"type":["info"]}}'
  expect: {event_class: email_activity, activity: other}
- raw: '{"@timestamp":"2026-06-09T14:20:01Z","ecs":{"version":"8.11.0"},"event":{"category":["configuration"],"type":["info"]}}'
  expect: {event_class: entity_management, activity: other}
- raw: '{"@timestamp":"2026-06-09T14:20:01Z","ecs":{"version":"8.11.0"},"event":{"category":["driver"],"type":["info"]}}'
  expect: {event_class: kernel_extension, activity: load}
- raw: '{"@timestamp":"2026-06-09T14:20:01Z","ecs":{"version":"8.11.0"},"event":{"category":["library"],"type":["info"]}}'
  expect: {event_class: module_activity, activity: load}
- raw: '{"@timestamp":"2026-06-09T14:20:01Z","ecs":{"version":"8.11.0"},"event":{"category":["registry"],"type":["info"]}}'
  expect: {event_class: registry_key_activity, activity: other}
- raw: '{"@timestamp":"2026-06-09T14:20:01Z","ecs":{"version":"8.11.0"},"event":{"category":["vulnerability"],"type":["info"]}}'
  expect: {event_class: vulnerability_finding, activity: create}
- raw: '{"@timestamp":"2026-06-09T14:20:01Z","ecs":{"version":"8.11.0"},"event":{"category":["host"],"type":["info"]},"host":{"name":"pc1"}}'
  expect: {event_class: inventory_info, activity: log, host: pc1}
