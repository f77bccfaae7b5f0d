- raw: '{"timestamp":1772445600250,"serviceName":"clusters","actionName":"delete","sourceIPAddress":"192.0.2.7","userIdentity":{"email":"ines@example.com"},"requestParams":{"cluster_id":"c4"},"response":{"statusCode":200}}'
  expect:
    event_class: api_activity
    activity: delete
    event_code: delete
    event_provider: clusters
    resource: c4
    observed_at: '2026-03-02T10:00:00.250Z'
    event_type: clusters
    action: delete
    user: ines@example.com
    src_ip: 192.0.2.7
    entity_id: c4
    outcome: success
- raw: '{"event_time":"2026-03-02T10:00:00.000Z","workspace_id":"0","service_name":"accounts","action_name":"tokenLogin","source_ip_address":"203.0.113.4","user_identity":"{\"email\":\"omar@example.com\"}","response":"{\"status_code\":\"401\",\"error_message\":\"Expired\"}"}'
  expect:
    event_class: authentication
    activity: logon
    reason: Expired
    event_type: authentication
    user: omar@example.com
    outcome: failure
    severity: low
    message: Expired
    entity_id: ""
- raw: '{"time":"2026-03-02T10:00:00Z","operationName":"Microsoft.Databricks/jobs/create","category":"jobs","identity":"{\"email\":\"ines@example.com\"}","properties":{"serviceName":"jobs","actionName":"create","response":"{\"statusCode\":200}"}}'
  expect:
    event_class: api_activity
    activity: create
    event_type: jobs
    action: create
    user: ines@example.com
    outcome: success
- raw: '{"timestamp":1772445600250,"serviceName":"checkout","message":"started"}'
  rejected: true
- raw: '{"timestamp":1781014801000,"serviceName":"accounts","actionName":"add","requestParams":{"targetUserName":"bo@example.com"}}'
  expect: {event_class: account_change, activity: create, target_user: bo@example.com}
- raw: '{"timestamp":1781014801000,"serviceName":"accounts","actionName":"addPrincipalToGroup","requestParams":{"targetGroupName":"admins"}}'
  expect: {event_class: group_management, activity: add_user, group: admins}
- raw: '{"timestamp":1781014801000,"serviceName":"accounts","actionName":"setAdmin"}'
  expect: {event_class: user_access, activity: assign_privileges}
