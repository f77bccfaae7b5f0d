- raw: '[2026-06-09 14:20:01] local.WARNING: AUDIT: Login failed. Attempt for user "a (203.0.113.66 -> GET:/)" failed. (192.0.2.7 -> POST:https://example.com/login)'
  expect: {event_class: authentication, activity: logon, src_ip: 192.0.2.7, outcome: failure}
- raw: '[2026-06-09 14:20:01] local.INFO: AUDIT: User visits index. (192.0.2.7 (ines@example.com) -> GET:https://example.com/)'
  expect: {event_class: web_resources_activity, activity: other, user: ines@example.com, event_type: audit}
- raw: '[2026-06-09 14:20:01] AUDIT: x'
  rejected: true
- raw: '[2026-06-09 14:20:01] local.INFO: Cache cleared'
  expect: {event_class: application_lifecycle, activity: other}
  detected: false
