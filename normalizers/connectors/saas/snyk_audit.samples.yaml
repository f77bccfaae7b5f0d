- raw: '{"event":"org.user.invite","created":"2026-03-02T10:00:00Z","orgId":"o1","userId":"u1","content":{}}'
  expect: {observed_at: '2026-03-02T10:00:00Z', action: org.user.invite, user: u1, entity_id: o1, event_class: entity_management,
    activity: other, vendor: Snyk, product: Snyk, user_id: u1, resource: o1, cloud_account: o1}
- raw: '{"event":"group.edit","created":"2026-03-02T10:00:00Z","group_id":"g1","user_id":"u2","content":{}}'
  expect: {user: u2, event_class: entity_management, activity: update, user_id: u2, resource: g1}
- raw: '{"event":"signup","created":"2026-03-02T10:00:00Z"}'
  rejected: true
- raw: '{"event":"api.access","created":"2026-03-02T10:00:00Z","orgId":"o1","userId":"u1","content":{}}'
  expect: {user: u1, event_class: api_activity, activity: other, user_id: u1, resource: o1, cloud_account: o1}
