- raw: '2026-06-09T14:20:01Z [ERROR] [/server/middleware/security/basic_auth.go:9][client IP="203.0.113.66, 192.0.2.7, 192.168.0.2" requestID="r1"]: failed to authenticate user:ines, error:no'
  expect: {event_class: authentication, activity: logon, user: ines, src_ip: 192.0.2.7, outcome: failure}
- raw: '2026-06-09T14:20:01Z [INFO] [/core/main.go:9]: starting'
  expect: {event_class: application_lifecycle, activity: other, event_type: application}
- raw: '2026-06-09T14:20:01Z [INFO] starting'
  rejected: true
