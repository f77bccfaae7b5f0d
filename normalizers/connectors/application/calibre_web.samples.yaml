- raw: '[2026-06-09 14:20:01,120]  WARN {cps.web:9} Login failed for user "a" IP-address: 203.0.113.66" IP-address: 192.0.2.7'
  expect: {event_class: authentication, activity: logon, src_ip: 192.0.2.7, outcome: failure}
- raw: '[2026-06-09 14:20:01,120]  INFO {cps.server:9} Starting'
  expect: {event_class: application_lifecycle, activity: other, fields.logger: cps.server}
- raw: '[2026-06-09 14:20:01,120] started'
  rejected: true
