- raw: '{"auditID":"a1","verb":"get","requestReceivedTimestamp":"2026-03-02T10:00:00Z","user":{"username":"ines"},"sourceIPs":["192.0.2.7"],"objectRef":{"resource":"secrets","namespace":"shop","name":"db"},"responseStatus":{"code":403}}'
  expect:
    event_class: api_activity
    activity: read
    resource: db
    resource_type: secrets
    observed_at: '2026-03-02T10:00:00Z'
    user: ines
    src_ip: '192.0.2.7'
    entity_id: secrets/shop/db
    outcome: failure
- raw: '{"auditID":"a2","verb":"list","stage":"RequestReceived","user":{"username":"ines"},"impersonatedUser":{"username":"omar"}}'
  expect: {event_class: api_activity, activity: read, user: omar, outcome: ''}
- raw: '{"verb":"get","user":"ines"}'
  rejected: true
