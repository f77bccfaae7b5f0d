- raw: 'user_id=-1 username=ines source_ip=198.51.100.1 http_action=GET requested_host=example.com result=DENIED request_timestamp_epoch=1781014801 category=Games, Chat client_ip=192.0.2.7'
  expect: {src_ip: 192.0.2.7, outcome: failure, fields.category: "Games, Chat",
    event_class: http_activity, activity: get, disposition: blocked, src_nat_ip: 198.51.100.1}
- raw: 'username=ines source_ip=192.0.2.7'
  rejected: true
