- raw: '2026-06-09 14:20:01.12 Logon       Login failed for user ''a [CLIENT: 203.0.113.66]''. Reason: No such login. [CLIENT: 192.0.2.7]'
  expect: {event_class: authentication, activity: logon, reason: "No such login.", src_ip: 192.0.2.7, outcome: failure}
- raw: '2026-06-09 14:20:01.12 spid51      Configuration option ''xp_cmdshell'' changed from 0 to 1.'
  expect: {event_class: datastore_activity, activity: update, resource: xp_cmdshell, event_type: configuration, fields.option: xp_cmdshell}
- raw: "Audit event: audit_schema_version:1\nevent_time:2026-06-09 14:20:01.12\naction_id:LGIF\nsucceeded:false\nserver_principal_name:ines\nclient_ip:192.0.2.7"
  expect: {event_class: authentication, activity: logon, event_code: LGIF, user: ines, src_ip: 192.0.2.7, outcome: failure}
- raw: '2026-06-09 14:20:01.120 Server started'
  rejected: true
- raw: "audit_schema_version:1\nevent_time:2026-06-09 14:20:01.0\naction_id:APRL\nsucceeded:true\nserver_principal_name:ines\ntarget_server_principal_name:bo\nobject_name:sysadmin"
  expect: {event_class: group_management, activity: add_user, target_user: bo, group: sysadmin}
- raw: "audit_schema_version:1\nevent_time:2026-06-09 14:20:01.0\naction_id:CR\nsucceeded:true\nstatement:CREATE LOGIN [bo] FROM WINDOWS"
  expect: {event_class: account_change, activity: create, target_user: bo}
- raw: "audit_schema_version:1\nevent_time:2026-06-09 14:20:01.0\naction_id:G\nsucceeded:true\nstatement:GRANT CONTROL SERVER TO [bo]"
  expect: {event_class: user_access, activity: assign_privileges, target_user: bo}
