- raw: '{"id":"e1","attributes":{"action":"user_login_failed","time":"2026-03-02T10:00:00Z","actor":{"email":"ines@example.com"},"location":{"ip":"192.0.2.7"}}}'
  expect: {observed_at: '2026-03-02T10:00:00Z', user: ines@example.com, src_ip: '192.0.2.7', outcome: failure,
    event_class: authentication, activity: logon, vendor: Atlassian, product: Atlassian Cloud}
- raw: '{"id":"e2","attributes":{"action":"group_created","time":"2026-03-02T10:00:00Z","context":[{"id":"g1"}]}}'
  expect: {entity_id: g1, outcome: success, event_class: entity_management, activity: create}
- raw: '{"id":"e1","attributes":{"colour":"red"}}'
  rejected: true
- raw: '{"id":"e1","attributes":{"action":"user_added_to_group","time":"2026-03-02T10:00:00Z","actor":{"email":"ines@example.com"},"location":{"ip":"192.0.2.7"}}}'
  expect: {user: ines@example.com, outcome: success, event_class: group_management, activity: add_user}
