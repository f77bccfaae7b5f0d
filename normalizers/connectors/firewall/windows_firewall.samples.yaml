- raw: '2026-06-09 14:20:01 DROP TCP 203.0.113.5 10.4.0.17 41022 3389 52 S 817263 0 64240 - - - RECEIVE 1204'
  expect: {action: drop, outcome: failure, src_ip: 203.0.113.5, dst_port: 3389, fields.path: RECEIVE, fields.pid: "1204",
    event_class: network_activity, activity: refuse, disposition: dropped, pid: 1204, src_bytes: 52, direction: inbound}
- raw: '2026-06-09 14:20:01 ALLOW ICMP 10.4.0.17 10.4.0.1 - - 0 - - - - 8 0 - SEND'
  expect: {outcome: success, protocol: icmp, src_port: "", fields.icmptype: "8",
    event_class: network_activity, activity: traffic, disposition: allowed, src_bytes: 0, direction: outbound}
- raw: '2026-06-09 14:20:01 DROP TCP 203.0.113.5'
  rejected: true
- raw: '2026-06-09 14:20:01 INFO-EVENTS-LOST - - - - - - - - - - - - 31 -'
  expect: {event_class: application_lifecycle, activity: other}
