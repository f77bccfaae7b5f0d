- raw: '{ "timestamp": "2026-06-09 14:20:01", "id": 0, "class": "connection", "event": "connect", "connection_id": 9, "login": { "user": "ines", "ip": "192.0.2.7" }, "connection_data": { "status": 1045 } },'
  expect: {event_class: authentication, activity: logon, session_id: 9, user: ines, src_ip: 192.0.2.7, outcome: failure}
- raw: '<AUDIT_RECORD><TIMESTAMP>2026-06-09T14:20:01 UTC</TIMESTAMP><RECORD_ID>1_a</RECORD_ID><NAME>Connect</NAME><STATUS>0</STATUS><USER>ines</USER></AUDIT_RECORD>'
  expect: {event_class: authentication, activity: logon, user: ines, outcome: success}
- raw: '{"class":"yoga","event":"start"}'
  rejected: true
- raw: '{"timestamp":"2026-06-09 14:20:01","id":1,"class":"general","event":"status","connection_id":9,"general_data":{"query":"DROP USER bo","status":0}}'
  expect: {event_class: account_change, activity: delete, target_user: bo}
  detected: false
- raw: '{"timestamp":"2026-06-09 14:20:01","id":2,"class":"general","event":"status","connection_id":9,"general_data":{"query":"GRANT ALL ON *.* TO bo","status":0}}'
  expect: {event_class: user_access, activity: assign_privileges}
  detected: false
- raw: '{"timestamp":"2026-06-09 14:20:01","id":3,"class":"table_access","event":"insert","connection_id":9,"table_access_data":{"db":"shop","table":"t","query":"INSERT INTO t VALUES (1)"}}'
  expect: {event_class: datastore_activity, activity: write, database: shop, resource: t}
  detected: false
