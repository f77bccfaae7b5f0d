- raw: '[2026-06-09 14:20:01] NOTICE[71] chan_sip.c: Registration from ''<sip:200@example.com>'' failed for ''203.0.113.66'' - x'' failed for ''192.0.2.7:5060'' - Wrong password'
  expect: {event_class: authentication, activity: logon, user: "200", src_ip: 192.0.2.7, outcome: failure}
- raw: '[Jun  9 14:20:01] SECURITY[71] res_security_log.c: SecurityEvent="SuccessfulAuth",EventTV="2026-06-09T14:20:01.120+0000",AccountID="200",LocalAddress="IPV4/UDP/198.51.100.3/5060",RemoteAddress="IPV6/UDP/2001:db8::5/5062"'
  expect: {event_class: authentication, activity: logon, event_code: SuccessfulAuth, src_ip: "2001:db8::5", src_port: 5062, protocol: udp, outcome: success}
- raw: '[2026-06-09 14:20:01] NOTICE started'
  rejected: true
- raw: '[2026-06-09 14:20:01] NOTICE[71] chan_sip.c: Cache cleared'
  expect: {event_class: application_lifecycle, activity: other, outcome: ""}
- raw: '[2026-06-09 14:20:01] NOTICE[9] chan_sip.c: Call from '''' (192.0.2.7:5060) to extension ''900'' rejected because extension not found.'
  expect: {event_class: network_activity, activity: refuse}
- raw: '[2026-06-09 14:20:01] NOTICE[811] res_pjsip/pjsip_distributor.c: Request ''REGISTER'' from ''<sip:204@pbx.example.com>'' failed for ''192.0.2.7:5060'' (callid: 71f0-22) - Failed to authenticate'
  expect: {event_class: authentication, activity: logon, session_id: 71f0-22, reason: 'Failed to authenticate'}
