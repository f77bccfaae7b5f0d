- raw: '{"creationDate":"2026-03-02T10:00:00Z","source":"admin","category":"1","type":"MessageCreated","content":{"message":{"title":"Hello"}},"user":{"email":"ines@example.com"}}'
  expect: {event_class: entity_management, activity: other, observed_at: '2026-03-02T10:00:00Z', user: ines@example.com, message: Hello}
- raw: '{"creationDate":"2026-03-02T10:00:00Z","source":"system","category":"1","type":"ApplicationCreated","content":{"application":{"sha256":"abababababababababababababababababababababababababababababababab"}}}'
  expect: {event_class: software_info, activity: log, file_hash: abababababababababababababababababababababababababababababababab}
- raw: '{"creationDate":"2026-03-02T10:00:00Z","content":"Hello","type":"Note"}'
  rejected: true
