- raw: '{"time":"2026-03-02T10:00:00Z","category":"StorageDelete","operationName":"DeleteFile","statusCode":403,"statusText":"AuthorizationError","callerIpAddress":"192.0.2.7:50100","identity":{"requester":{"upn":"ines@example.com"}}}'
  expect:
    observed_at: '2026-03-02T10:00:00Z'
    user: ines@example.com
    src_ip: '192.0.2.7'
    src_port: 50100
    outcome: failure
    event_class: api_activity
    activity: delete
    vendor: Microsoft
    product: Azure Storage
    cloud_provider: azure
- raw: '{"time":"2026-03-02T10:00:00Z","category":"StorageRead","operationName":"Read","protocol":"SMB","statusCode":0,"statusText":"Success"}'
  expect: {protocol: smb, outcome: success, event_class: api_activity, activity: read}
- raw: '{"time":"2026-03-02T10:00:00Z","category":"AuditEvent"}'
  rejected: true
