- raw: '{"eventType":"createRule","msgData":{},"created":"2026-03-02T10:00:00Z","message":"Ines (ines@example.com) made a rule (omar@example.com)"}'
  expect: {event_class: entity_management, activity: create, event_code: createRule, observed_at: '2026-03-02T10:00:00Z', action: createRule, user: ines@example.com}
- raw: '{"remoteIP":"192.0.2.7","agentResponseCode":406,"method":"GET","tags":[{"type":"SQLI"}]}'
  expect: {event_class: http_activity, activity: get, disposition: blocked, rule_name: SQLI, src_ip: '192.0.2.7', outcome: failure}
- raw: '{"eventType":"createRule","created":"2026-03-02T10:00:00Z"}'
  rejected: true
- raw: '{"id":"e2","eventType":"userLoggedIn","msgData":{},"message":"Ines (ines@example.com) logged in","created":"2026-06-09T14:20:01Z"}'
  expect: {event_class: authentication, activity: logon, user: ines@example.com}
