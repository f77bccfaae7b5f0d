- raw: '{"type":"audit","timestamp":"2026-06-09T14:20:01,120+0000","node.id":"n1","event.type":"rest","event.action":"authentication_failed","user.name":"ines","origin.address":"[2001:db8::5]:50412"}'
  expect: {event_class: authentication, activity: logon, user: ines, src_ip: "2001:db8::5", outcome: failure}
- raw: '[2026-06-09T14:20:01,120] [es1] [rest] [authentication_failed] origin_address=[192.0.2.7], principal=[ines], uri=[/]'
  expect: {user: ines, src_ip: 192.0.2.7, url: /}
- raw: '[2026-06-09T14:20:01,120][WARN ][o.e.c.r.a.DiskThresholdMonitor] [es1] disk is full'
  expect: {event_class: datastore_activity, activity: other, host: es1, severity: medium}
- raw: '[2026-06-09T14:20:01,120] WARN disk is full'
  rejected: true
- raw: '{"timestamp":"2026-06-09T14:20:01,000+0000","node.id":"n1","event.action":"delete_user","delete":{"user":{"name":"bo"}}}'
  expect: {event_class: account_change, activity: delete, target_user: bo}
- raw: '{"timestamp":"2026-06-09T14:20:01,000+0000","node.id":"n1","event.action":"realm_authentication_failed","user.name":"bo"}'
  expect: {event_class: authentication, activity: other, outcome: failure}
