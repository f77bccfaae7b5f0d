- raw: '[2026-06-09 14:20:01] [freepbx_security.NOTICE]: Authentication failure for a from 203.0.113.66 from 192.0.2.7 [] []'
  expect: {event_class: authentication, activity: logon, src_ip: 192.0.2.7, outcome: failure}
- raw: '[2026-Jun-09 14:20:01] [WARNING] (core/a.php:9) - Module is disabled'
  expect: {event_class: application_lifecycle, activity: other, severity: medium, observed_at: "2026-06-09T14:20:01Z"}
- raw: '[2026-Jun-09 14:20:01] reloaded'
  rejected: true
