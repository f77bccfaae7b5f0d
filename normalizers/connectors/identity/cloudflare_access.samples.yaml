- raw: '{"AppDomain":"wiki.example.com","Allowed":false,"Action":"login","CreatedAt":"2026-03-02T10:00:00Z","Email":"ines@example.com","IPAddress":"192.0.2.7"}'
  expect: {observed_at: '2026-03-02T10:00:00Z', user: ines@example.com, src_ip: '192.0.2.7', outcome: failure,
    event_class: authentication, activity: logon, vendor: Cloudflare, product: Access, service: wiki.example.com}
- raw: '{"ActionType":"create","ActorEmail":"ines@example.com"}'
  detected: false
  expect: {event_type: audit, user: ines@example.com, event_class: entity_management, activity: create, user_email: ines@example.com}
- raw: '{"Email":"ines@example.com","Allowed":true}'
  rejected: true
