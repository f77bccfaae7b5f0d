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
