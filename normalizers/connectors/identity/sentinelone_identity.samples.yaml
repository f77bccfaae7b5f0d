- raw: '{"id":"a1","name":"Kerberoasting","detectedAt":"2026-03-02T10:00:00Z","detectionSource":{"product":"Identity"},"attackSurfaces":["IDENTITY"],"severity":"HIGH","asset":{"category":"Identity","name":"ines"}}'
  expect: {observed_at: '2026-03-02T10:00:00Z', user: ines, severity: high, event_class: detection_finding, activity: create,
    vendor: SentinelOne, product: Singularity Identity, finding_title: Kerberoasting, finding_id: a1}
- raw: '{"detectedAt":"2026-03-02T10:00:00Z","detectionSource":{"product":"Identity"},"storylineId":"s1","asset":{"category":"Server","name":"dc1"}}'
  expect: {host: dc1, event_class: detection_finding, activity: create}
- raw: '{"detectedAt":"2026-03-02T10:00:00Z","name":"smoke"}'
  rejected: true
