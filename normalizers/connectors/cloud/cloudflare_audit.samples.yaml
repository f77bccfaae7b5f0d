- raw: '{"ActionType":"rec_del","ActionResult":true,"ActorEmail":"ines@example.com","ActorIP":"192.0.2.7","When":"2026-03-02T10:00:00Z","ResourceID":"r1"}'
  expect:
    observed_at: '2026-03-02T10:00:00Z'
    user: ines@example.com
    src_ip: '192.0.2.7'
    entity_id: r1
    outcome: success
    event_class: entity_management
    activity: other
    vendor: Cloudflare
    product: Cloudflare
    user_email: ines@example.com
    resource: r1
- raw: '{"action":{"type":"login","result":false},"actor":{"type":"user","email":"ines@example.com"},"when":"2026-03-02T10:00:00Z","owner":{"id":"o1"}}'
  expect: {user: ines@example.com, outcome: failure, event_class: authentication, activity: logon, cloud_account: o1}
- raw: '{"ActionType":"FileCreated","When":"2026-03-02T10:00:00Z"}'
  rejected: true
