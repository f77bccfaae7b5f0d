- raw: '{"@timestamp":"2026-06-09T14:20:01Z","agent":{"type":"auditbeat"},"event":{"module":"system","dataset":"login","action":"user_login","outcome":"failure"},"user":{"name":"ines"},"source":{"ip":"192.0.2.7"}}'
  expect: {event_class: authentication, activity: logon, event_type: login, user: ines, src_ip: 192.0.2.7, outcome: failure}
- raw: '{"@metadata":{"beat":"auditbeat"},"event":{"module":"file_integrity","action":["updated"]},"file":{"path":"/etc/hosts"}}'
  expect: {event_class: file_activity, activity: update, action: updated, file_name: /etc/hosts}
- raw: '{"agent":{"type":"heartbeat"},"event":{"module":"http"}}'
  rejected: true
- raw: '{"@timestamp":"2026-06-09T14:20:01Z","agent":{"type":"auditbeat"},"event":{"module":"auditd"},"auditd":{"message_type":"syscall","data":{"syscall":"execve"}},"process":{"pid":9,"ppid":3,"executable":"/bin/id","title":"id -u"}}'
  expect: {event_class: process_activity, activity: launch, pid: 9, parent_pid: 3, command_line: id -u}
- raw: '{"@timestamp":"2026-06-09T14:20:01Z","agent":{"type":"auditbeat"},"event":{"module":"file_integrity","action":["deleted"]},"file":{"path":"/etc/motd"}}'
  expect: {event_class: file_activity, activity: delete, file_path: /etc/motd}
- raw: '{"@timestamp":"2026-06-09T14:20:01Z","agent":{"type":"auditbeat"},"event":{"dataset":"login","action":"user_login","outcome":"failure"},"user":{"name":"ines"}}'
  expect: {event_class: authentication, activity: logon, outcome: failure}
- raw: '{"@timestamp":"2026-06-09T14:20:01Z","agent":{"type":"auditbeat"},"event":{"module":"system","dataset":"user","action":"user_added"}}'
  expect: {event_class: account_change, activity: create}
- raw: '{"@timestamp":"2026-06-09T14:20:01Z","agent":{"type":"auditbeat"},"event":{"module":"system","dataset":"package","action":"package_installed"}}'
  expect: {event_class: application_lifecycle, activity: install}
- raw: '{"@timestamp":"2026-06-09T14:20:01Z","agent":{"type":"auditbeat"},"event":{"module":"system","dataset":"host","action":"host"}}'
  expect: {event_class: inventory_info, activity: log}
- raw: '{"@timestamp":"2026-06-09T14:20:01Z","agent":{"type":"auditbeat"},"event":{"module":"system","dataset":"socket","action":"network_flow"}}'
  expect: {event_class: network_activity, activity: traffic}
- raw: '{"@timestamp":"2026-06-09T14:20:01Z","agent":{"type":"auditbeat"},"event":{"module":"system","dataset":"process","action":"existing_process"}}'
  expect: {event_class: process_query, activity: query}
- raw: '{"@timestamp":"2026-06-09T14:20:01Z","agent":{"type":"auditbeat"},"event":{"module":"system","dataset":"package","action":"existing_package"}}'
  expect: {event_class: software_info, activity: log}
- raw: '{"@timestamp":"2026-06-09T14:20:01Z","agent":{"type":"auditbeat"},"event":{"module":"system","dataset":"user","action":"existing_user"}}'
  expect: {event_class: user_inventory, activity: log}
- raw: '{"@timestamp":"2026-06-09T14:20:01Z","agent":{"type":"auditbeat"},"event":{"category":["configuration"],"action":"changed-audit-configuration"}}'
  expect: {event_class: device_config_state_change, activity: log}
