- raw: '{"@timestamp":"2026-06-09T14:20:01.120Z","ecs":{"version":"8.11.0"},"event":{"category":["authentication"],"action":"sign-in","outcome":"failure"},"source":{"ip":"203.0.113.5"},"user":{"name":"ines"}}'
  expect: {event_type: authentication, outcome: failure, src_ip: 203.0.113.5, user: ines, event_class: authentication,
    activity: logon}
- raw: '{"@timestamp":"2026-06-09T14:20:01.120Z","ecs.version":"1.6.0","log.level":"WARN","message":"The till is low on paper"}'
  expect: {event_type: log, severity: medium}
- raw: '{"@timestamp":"2026-06-09T14:20:01.120Z","message":"hello"}'
  rejected: true
