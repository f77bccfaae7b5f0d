- raw: '{"creationDate":"2026-03-02T10:00:00Z","source":"admin","category":"1","type":"MessageCreated","content":{"message":{"title":"Hello"}},"user":{"email":"ines@example.com"}}'
  expect: {event_class: entity_management, activity: other, observed_at: '2026-03-02T10:00:00Z', user: ines@example.com, message: Hello}
- raw: '{"creationDate":"2026-03-02T10:00:00Z","source":"system","category":"1","type":"ApplicationCreated","content":{"application":{"sha256":"abababababababababababababababababababababababababababababababab"}}}'
  expect: {event_class: software_info, activity: log, file_hash: abababababababababababababababababababababababababababababababab}
- raw: '{"creationDate":"2026-03-02T10:00:00Z","content":"Hello","type":"Note"}'
  rejected: true
- raw: '{"creationDate":"2026-06-09T14:20:01Z","source":"system","type":"DeviceComplianceUpdated","content":{"device":{"name":"phone1"}}}'
  expect: {event_class: compliance_finding, activity: update, host: phone1}
- raw: '{"creationDate":"2026-06-09T14:20:01Z","source":"system","type":"NetworkThreatFound","content":{"device":{"name":"phone1"}}}'
  expect: {event_class: detection_finding, activity: create, host: phone1}
- raw: '{"creationDate":"2026-06-09T14:20:01Z","source":"system","type":"DeviceCreated","content":{"device":{"name":"phone1"}}}'
  expect: {event_class: inventory_info, activity: log, host: phone1}
