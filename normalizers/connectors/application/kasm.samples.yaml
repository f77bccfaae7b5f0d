- raw: '{"asctime":"2026-06-09 14:20:01,120","levelname":"WARNING","message":"Authentication attempt invalid user: (ines)","metric_name":"account.login.failed_invalid_user","request_ip":"203.0.113.66, 192.0.2.7, 172.18.0.2"}'
  expect: {event_class: authentication, activity: logon, user: ines, src_ip: 192.0.2.7, outcome: failure}
- raw: '{"asctime":"2026-06-09 14:20:01,120","levelname":"INFO","message":"Started"}'
  expect: {event_class: application_lifecycle, activity: other, event_type: application}
  detected: false
- raw: '{"message":"Started"}'
  rejected: true
