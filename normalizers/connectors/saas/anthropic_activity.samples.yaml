- raw: '{"id":"activity_1","type":"sso_login_failed","created_at":"2026-03-02T10:00:00Z","actor":{"type":"unauthenticated_user_actor","unauthenticated_email_address":"ines@example.com","ip_address":"192.0.2.7"}}'
  expect: {observed_at: '2026-03-02T10:00:00Z', user: ines@example.com, src_ip: '192.0.2.7', outcome: failure,
    event_class: authentication, activity: logon, vendor: Anthropic, product: Claude}
- raw: '{"id":"activity_2","type":"claude_chat_created","created_at":"2026-03-02T10:00:00Z","claude_chat_id":"c1","actor":{"type":"api_actor","api_key_id":"k1"}}'
  expect: {user: k1, entity_id: c1, outcome: success, event_class: entity_management, activity: create, resource: c1}
- raw: '{"id":2,"type":"PushEvent","created_at":"2026-03-02T10:00:00Z","actor":"ines"}'
  rejected: true
