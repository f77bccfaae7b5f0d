- raw: '[Tue Jun 09 14:20:01.120000 2026] [php:notice] [pid 71] [client 2001:db8::5:4100] Failed login for ines@example.com, referer: https://example.com/login'
  expect: {event_class: authentication, activity: logon, pid: 71, user: ines@example.com, src_ip: "2001:db8::5", outcome: failure}
- raw: '[2026-06-09 14:20:01] production.ERROR: Image upload failed'
  expect: {event_class: application_lifecycle, activity: other, severity: high}
  detected: false
- raw: 'Failed login for ines'
  rejected: true
- raw: '2026/06/09 14:20:01 [error] 7#7: *3 FastCGI sent in stderr: "PHP message: Failed login for ines" while reading upstream, client: 192.0.2.7, server: _'
  expect: {user: ines, src_ip: 192.0.2.7}
