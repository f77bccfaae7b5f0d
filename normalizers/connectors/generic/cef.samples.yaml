- raw: 'CEF:0|Larkspur|EdgeGate|3.2|100|Denied \| rule 4|7|src=192.0.2.5 spt=50412 dst=203.0.113.9 dpt=443 proto=6 suser=ines ruiz act=blocked rt=1781014801000'
  expect: {observed_at: 2026-06-09T14:20:01Z, user: ines ruiz, protocol: tcp, outcome: failure, severity: high, message: Denied | rule 4,
    event_class: network_activity, activity: other, vendor: Larkspur, product: EdgeGate, event_code: 100, disposition: blocked}
- raw: '<14>Jun  9 14:20:02 gw-1 CEF:0|Larkspur|EdgeGate|3.2|101|Login|Low|suser=a src\=203.0.113.66 src=192.0.2.5 categoryOutcome=/Success'
  expect: {host: gw-1, src_ip: 192.0.2.5, user: a src=203.0.113.66, severity: low, outcome: success, event_code: 101}
- raw: 'CEF:0|Larkspur|EdgeGate'
  rejected: true
- raw: 'CEF:0|Larkspur|EdgeGate|3.2|102|Request|1|requestMethod=GET request=/ out=512 cnt=3 suser=ines duser=tomas'
  expect: {user: ines, event_class: http_activity, activity: get, count: 3, event_code: 102, target_user: tomas, dst_bytes: 512}
- raw: 'CEF:0|Larkspur|EdgeGate|3.2|103|Sign-in|3|duser=ines categoryBehavior=/Authentication/Verify categoryOutcome=/Failure'
  expect: {user: ines, outcome: failure, event_class: authentication, activity: logon, event_code: 103}
