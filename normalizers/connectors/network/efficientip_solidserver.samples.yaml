- raw: 'List Matched 192.0.2.7#50412: query: bad.example.com IN A (192.0.2.53) {DTP} [malware]'
  expect: {src_ip: 192.0.2.7, domain: bad.example.com,
    event_class: dns_activity, activity: query, dns_type: A}
- raw: 'ARMING trigger on 192.0.2.7 (action:BLOCK) (Tunnelling)'
  expect: {event_type: guardian, action: BLOCK,
    event_class: dns_activity, activity: other, rule_name: Tunnelling}
- raw: 'List Matched nothing'
  rejected: true
- raw: 'Jun  9 14:20:01 ddi1 ipmserver[7]: Backup finished'
  expect: {event_class: application_lifecycle, activity: other}
  detected: false
