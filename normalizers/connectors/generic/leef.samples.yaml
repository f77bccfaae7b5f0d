- raw: "LEEF:1.0|Larkspur|FlowWatch|2.4|flow|src=192.0.2.5\tsrcPort=50412\tproto=17\tusrName=a src=203.0.113.66\taction=deny\tsev=8\tdevTime=Jun 09 2026 16:20:01 +0200"
  expect: {observed_at: 2026-06-09T14:20:01Z, event_type: flow, src_ip: 192.0.2.5, protocol: udp, outcome: failure, severity: high,
    vendor: Larkspur, product: FlowWatch, event_code: flow, disposition: blocked}
- raw: '<14>Jun  9 14:20:02 gw-1 LEEF:2.0|Larkspur|FlowWatch|2.4|7|x5E|cat=login^usrName=ines^dst=203.0.113.9'
  expect: {host: gw-1, event_type: login, user: ines, dst_ip: 203.0.113.9, event_code: 7}
- raw: 'LEEF:1.0|Larkspur'
  rejected: true
- raw: 'LEEF:2.0|Larkspur|FlowWatch|2.4|flow|^|src=192.0.2.5^dst=192.0.2.9^dstPort=22^srcBytes=80'
  expect: {event_class: network_activity, activity: other, event_code: flow, src_bytes: 80}
- raw: 'LEEF:2.0|Larkspur|FlowWatch|2.4|web|^|method=GET^url=/'
  expect: {event_class: http_activity, activity: get, event_code: web}
