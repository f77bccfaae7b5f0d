- raw: '1781014801.120 PROXY.3128 00006 ines 192.0.2.7:50412 0.0.0.0:0 0 0 0 GET http://example.com/ HTTP/1.1'
  expect: {user: ines, src_ip: 192.0.2.7, outcome: failure,
    event_class: http_activity, activity: get, event_code: '00006', src_bytes: 0, dst_bytes: 0}
- raw: 'PROXY.3128 started'
  rejected: true
- raw: '1781014801.120 SOCKS.1080 00000 ines 192.0.2.7:50412 203.0.113.8:22 310 2200 0 CONNECT 203.0.113.8:22'
  expect: {event_class: network_activity, activity: traffic, dst_bytes: 2200}
