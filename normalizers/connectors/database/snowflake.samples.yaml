- raw: '{"EVENT_ID":"71","EVENT_TIMESTAMP":"1772445600.250000000 1500","EVENT_TYPE":"LOGIN","USER_NAME":"INES","CLIENT_IP":"192.0.2.7","IS_SUCCESS":"NO","ERROR_MESSAGE":null}'
  expect:
    event_class: authentication
    activity: logon
    observed_at: '2026-03-02T10:00:00.250Z'
    event_type: authentication
    action: login
    user: INES
    src_ip: 192.0.2.7
    outcome: failure
    message: ""
    fields.EVENT_TIMESTAMP: 1772445600.250000000 1500
- raw: '{"QUERY_ID":"q1","QUERY_TEXT":"drop table t","QUERY_TYPE":"DROP","USER_NAME":"INES","EXECUTION_STATUS":"SUCCESS","START_TIME":"1772445600.000000000","END_TIME":"1772445609.000000000"}'
  expect:
    event_class: datastore_activity
    activity: delete
    query: drop table t
    observed_at: '2026-03-02T10:00:00Z'
    event_type: query
    action: drop
    entity_id: q1
    outcome: success
    message: drop table t
- raw: '{"event_timestamp":"2026-03-02 02:00:00.250 -0800","user_name":"OMAR","is_success":"YES"}'
  expect:
    event_class: authentication
    activity: logon
    observed_at: '2026-03-02T10:00:00.250Z'
    user: OMAR
    outcome: success
- raw: '{"CREATED_ON":"Mon, 02 Mar 2026 02:00:00 -0800","ROLE":"SYSADMIN","GRANTED_TO":"USER","GRANTEE_NAME":"OMAR","GRANTED_BY":"SECURITYADMIN"}'
  expect:
    event_class: user_access
    activity: assign_privileges
    target_user: OMAR
    group: SYSADMIN
    observed_at: '2026-03-02T10:00:00Z'
    event_type: grant
    user: SECURITYADMIN
    entity_id: OMAR
- raw: '{"query_id":"5","user_name":"ines","query_text":"select 1"}'
  rejected: true
- raw: '{"QUERY_ID":"q2","USER_NAME":"INES","START_TIME":"2026-06-09T14:20:01Z","QUERY_TEXT":"create or replace user bo"}'
  expect: {event_class: account_change, activity: create, target_user: bo}
- raw: '{"LOGIN_NAME":"BO","HAS_PASSWORD":true,"CREATED_ON":"2026-06-09T14:20:01Z"}'
  expect: {event_class: user_inventory, activity: log}
