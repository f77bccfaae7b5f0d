- raw: '[2026-06-09 14:20:01.120] nsd[7]: info: ratelimit block example.com. type any target 203.0.113.0/24 query 203.0.113.5 TYPE255'
  expect: {src_ip: 203.0.113.5, outcome: failure,
    event_class: dns_activity, activity: other}
- raw: '[2026-06-09 14:20:01.120] named[7]: info: ready'
  rejected: true
- raw: '[2026-06-09 14:20:01.120] nsd[7]: info: zone example.com read with success'
  expect: {event_class: application_lifecycle, activity: other}
