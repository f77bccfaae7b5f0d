- raw: '{"id":"a1","alertCreationTime":"2026-03-02T10:00:00Z","machineId":"m1","computerDnsName":"pc1","severity":"Medium","relatedUser":{"userName":"ines"},"evidence":[{"sha256":"abababababababababababababababababababababababababababababababab"}]}'
  expect:
    event_class: detection_finding
    observed_at: '2026-03-02T10:00:00Z'
    host: pc1
    user: ines
    file_hash: abababababababababababababababababababababababababababababababab
    severity: medium
- raw: '{"alertCreationTime":"2026-03-02T10:00:00Z","detectionSource":"WindowsDefenderAv","evidence":{"accountName":"omar"}}'
  expect: {event_class: detection_finding, activity: create, user: omar}
- raw: '{"id":"a1","machineId":"m1"}'
  rejected: true
