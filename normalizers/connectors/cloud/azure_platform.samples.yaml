- raw: '{"time":"2026-03-02T10:00:00Z","category":"AppServiceConsoleLogs","resourceId":"/SUBSCRIPTIONS/S1/APP","level":"Error","resultDescription":"out of memory"}'
  expect:
    observed_at: '2026-03-02T10:00:00Z'
    event_type: AppServiceConsoleLogs
    severity: high
    message: out of memory
    event_class: application_lifecycle
    activity: other
    vendor: Microsoft
    product: Azure Monitor
    resource: /SUBSCRIPTIONS/S1/APP
    cloud_provider: azure
    cloud_account: S1
- raw: '{"category":"OperationalLogs","resourceId":"/SUBSCRIPTIONS/S1/HUB","EventName":"Create Queue","EventTimeString":"3/2/2026 10:00:00 AM +00:00","Status":"Succeeded"}'
  expect: {observed_at: '2026-03-02T10:00:00Z', action: Create Queue, outcome: success, event_class: api_activity, activity: create,
    resource: /SUBSCRIPTIONS/S1/HUB}
- raw: '{"time":"2026-03-02T10:00:00Z","category":"toys","resourceId":12}'
  rejected: true
