- raw: '{"action":"Login","actionParameters":{},"status":"FAILED","timestamp":"2026-03-02T10:00:00Z","sourceIP":"192.0.2.7","serviceAccount":{"name":"ci"}}'
  expect: {observed_at: '2026-03-02T10:00:00Z', user: ci, src_ip: '192.0.2.7', outcome: failure, event_class: authentication,
    activity: logon, vendor: Wiz, product: Wiz}
- raw: '{"action":"DeleteUser","actionParameters":{"input":{"id":"u1"}},"status":"SUCCESS","timestamp":"2026-03-02T10:00:00Z","user":{"name":"ines@example.com"}}'
  expect: {user: ines@example.com, entity_id: u1, event_class: account_change, activity: delete}
- raw: '{"action":"Login","status":"FAILED","timestamp":"2026-03-02T10:00:00Z"}'
  rejected: true
- raw: '{"action":"UpdateProject","actionParameters":{},"status":"FAILED","timestamp":"2026-03-02T10:00:00Z","sourceIP":"192.0.2.7","serviceAccount":{"name":"ci"}}'
  expect: {user: ci, outcome: failure, event_class: entity_management, activity: update}
