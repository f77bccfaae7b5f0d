- raw: '{"source_type":"user","source_id":9,"actor_id":7,"actor_name":"Ines","action":"update","change_description":"Role changed","ip_address":"192.0.2.7","created_at":"2026-03-02T10:00:00Z"}'
  expect: {observed_at: '2026-03-02T10:00:00Z', user: Ines, src_ip: '192.0.2.7', entity_id: '9', event_class: entity_management,
    activity: update, vendor: Zendesk, product: Zendesk, user_id: 7, resource_type: user}
- raw: '{"source_type":"user","actor_id":7,"action":"login","action_label":"Signed in"}'
  expect: {user: '7', action: login, event_class: authentication, activity: logon, user_id: 7, resource_type: user}
- raw: '{"actor_id":7,"action":"update"}'
  rejected: true
