- raw: '{"event":"user.deleted","event_ts":1772445600000,"payload":{"account_id":"a1","operator":"ines@example.com","object":{"id":"u1"}}}'
  expect: {observed_at: '2026-03-02T10:00:00Z', event_type: user, user: ines@example.com, entity_id: u1, event_class: account_change,
    activity: delete, vendor: Zoom, product: Zoom, target_user_id: u1, cloud_account: a1}
- raw: '{"event":"meeting.participant_joined","payload":{"object":{"topic":"Plans","participant":{"email":"ines@example.com","public_ip":"192.0.2.7"}}}}'
  expect: {user: ines@example.com, src_ip: '192.0.2.7', event_class: entity_management, activity: other, resource: Plans}
- raw: '{"event":"user.deleted","payload":{"id":1}}'
  rejected: true
- raw: '{"event":"user.signed_in","event_ts":1772445600000,"payload":{"account_id":"a1","operator":"ines@example.com","object":{"id":"u1"}}}'
  expect: {user: ines@example.com, outcome: success, event_class: authentication, activity: logon, user_id: u1, cloud_account: a1}
