- raw: '{"event":{"workspace_id":"w1","type":"user.login","timestamp":"2026-03-02T10:00:00Z","ip_address":"192.0.2.7","actor":{"person":{"email":"ines@example.com"}}}}'
  expect: {observed_at: '2026-03-02T10:00:00Z', action: user.login, user: ines@example.com, src_ip: '192.0.2.7',
    event_class: authentication, activity: logon, vendor: Notion, product: Notion, resource: w1, cloud_account: w1}
- raw: '{"event":{"workspace_id":"w1","type":"page.deleted","actor":{"id":"bot1"}}}'
  expect: {user: bot1, entity_id: w1, event_class: entity_management, activity: delete, user_id: bot1, resource: w1,
    cloud_account: w1}
- raw: '{"event":{"type":"user.login"}}'
  rejected: true
