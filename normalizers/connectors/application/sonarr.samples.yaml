- raw: '2026-06-09 14:20:01.1|Warn|Auth|Auth-Failure ip 192.0.2.7 username ''a'' ip 203.0.113.66 username ''b'''
  expect: {event_class: authentication, activity: logon, src_ip: 192.0.2.7, outcome: failure}
- raw: 'Jun  9 14:20:01 media Sonarr[71]: [Info] Auth: Auth-Success ip 192.0.2.7 username ''ines'''
  expect: {event_class: authentication, activity: logon, user: ines, outcome: success}
- raw: '2026-06-09 14:20:01.1|started'
  rejected: true
- raw: '2026-06-09 14:20:01.1|Warn|Auth|Cache cleared'
  expect: {event_class: application_lifecycle, activity: other, outcome: ""}
  detected: false
- raw: '2026-06-09 14:20:01.1|Info|Auth|Auth-Unauthorized ip 192.0.2.7 url ''/api'''
  expect: {event_class: network_activity, activity: refuse}
