- raw: '{"time":"2026-03-02T10:00:00Z","category":"MySqlAuditLogs","LogicalServerName":"db1","properties":{"event_class":"connection_log","event_subclass":"CONNECT","ip":"192.0.2.7","user":"ines"}}'
  expect: {event_class: authentication, activity: logon, observed_at: '2026-03-02T10:00:00Z', host: db1, action: connect, user: ines, src_ip: '192.0.2.7'}
- raw: '{"time":"2026-03-02T10:00:00Z","category":"MySqlAuditLogs","properties":{"event_class":"general_log","user":"ines[ines] @  [192.0.2.7]","error_code":1142,"sql_text":"drop table t"}}'
  expect: {event_class: datastore_activity, activity: delete, query: drop table t, user: ines, src_ip: '192.0.2.7', outcome: failure}
- raw: '{"time":"2026-03-02T10:00:00Z","category":"PostgreSQLLogs"}'
  rejected: true
- raw: '{"time":"2026-06-09T14:20:01Z","category":"MySqlAuditLogs","properties":{"event_class":"general_log","sql_text":"create user bo"}}'
  expect: {event_class: account_change, activity: create}
- raw: '{"time":"2026-06-09T14:20:01Z","category":"MySqlAuditLogs","properties":{"event_class":"general_log","sql_text":"grant all on shop.* to bo"}}'
  expect: {event_class: user_access, activity: assign_privileges}
