- raw: '{"time":"2026-03-02T10:00:00Z","category":"FrontDoorAccessLog","properties":{"clientIp":"192.0.2.7","clientPort":"50100","httpMethod":"POST","httpStatusCode":"200","hostName":"shop.example.com"}}'
  expect:
    observed_at: '2026-03-02T10:00:00Z'
    src_ip: '192.0.2.7'
    http_status: 200
    domain: shop.example.com
    outcome: success
    event_class: http_activity
    activity: post
    vendor: Microsoft
    product: Azure Front Door
    cloud_provider: azure
- raw: '{"time":"2026-03-02T10:00:00Z","category":"FrontDoorWebApplicationFirewallLog","properties":{"clientIP":"192.0.2.7","action":"Block","policyMode":"prevention"}}'
  expect: {action: block, outcome: failure, event_class: http_activity, activity: other, disposition: blocked}
- raw: '{"time":"2026-03-02T10:00:00Z","category":"StorageRead"}'
  rejected: true
