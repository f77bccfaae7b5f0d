- raw: '1781014801.120 PROXY.3128 00006 ines 192.0.2.7:50412 0.0.0.0:0 0 0 0 GET http://example.com/ HTTP/1.1'
  expect: {user: ines, src_ip: 192.0.2.7, outcome: failure,
    event_class: http_activity, activity: get, event_code: '00006', src_bytes: 0, dst_bytes: 0}
- raw: 'PROXY.3128 started'
  rejected: true
