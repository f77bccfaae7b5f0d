- raw: '{"id":"e1","object":"LOGIN","timestamp":1772445600,"new":{"email":"ines@example.com","sourceIpAddress":"192.0.2.7"}}'
  expect:
    observed_at: '2026-03-02T10:00:00Z'
    event_type: login
    user: ines@example.com
    src_ip: '192.0.2.7'
    outcome: success
    event_class: authentication
    activity: logon
    vendor: Push Security
    product: Push
- raw: '{"id":"e2","object":"ACCOUNT","type":"DELETE","old":{"id":"a1"}}'
  expect: {action: delete, entity_id: a1, event_class: entity_management, activity: delete}
- raw: '{"id":"e1","object":"chair","new":true}'
  rejected: true
- raw: '{"id":"e1","object":"DETECTION","timestamp":1772445600,"new":{"email":"ines@example.com","sourceIpAddress":"192.0.2.7"}}'
  expect: {user: ines@example.com, event_class: detection_finding, activity: create, finding_title: DETECTION, finding_id: e1}
