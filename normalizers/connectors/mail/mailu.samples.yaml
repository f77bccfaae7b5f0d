- raw: '[2026-06-09 14:20:01,120] WARNING in limiter: Authentication attempt from 192.0.2.7 for ines@example.com has been rate-limited.'
  expect: {event_class: authentication, activity: other, disposition: blocked, src_ip: 192.0.2.7, user: ines@example.com, action: throttle}
- raw: '[2026-06-09 14:20:01,120] WARNING in base: Login failed for a from 203.0.113.66 from 192.0.2.7.'
  expect: {event_class: authentication, activity: logon, src_ip: 192.0.2.7, outcome: failure}
- raw: '[2026-06-09 14:20:01,120] WARNING started'
  rejected: true
- raw: '[2026-06-09 14:20:01,120] WARNING in limiter: Cache cleared'
  expect: {event_class: application_lifecycle, activity: other, outcome: ""}
  detected: false
