- raw: '{"time":"2026-03-02T10:00:00Z","category":"AuditLogs","operationName":"Wipe ManagedDevice","resultType":"Success","properties":{"Actor":{"UPN":"ines@example.com"},"TargetObjectIds":["d1"]}}'
  expect: {event_class: entity_management, activity: other, observed_at: '2026-03-02T10:00:00Z', user: ines@example.com, entity_id: d1, outcome: success}
- raw: '{"time":"2026-03-02T10:00:00Z","tenantId":"t1","category":"Devices","properties":{"DeviceName":"pc1","UPN":"ines@example.com"}}'
  expect: {event_class: inventory_info, activity: log, host: pc1, user: ines@example.com}
- raw: '{"time":"2026-03-02T10:00:00Z","category":"AuditLogs","properties":{"activityDisplayName":"Add user"}}'
  rejected: true
- raw: '{"time":"2026-06-09T14:20:01Z","category":"DeviceComplianceOrg","operationName":"DeviceCompliance","properties":{"DeviceName":"pc1","ComplianceState":"Not compliant"}}'
  expect: {event_class: compliance_finding, activity: create, host: pc1}
