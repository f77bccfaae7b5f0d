- raw: '{"event_type":"Security","event_sub_type":"IPS","account_id":1,"time":1772445600000,"action":"Block","src_ip":"192.0.2.7","dest_ip":"198.51.100.9","dest_port":443,"ip_protocol":"TCP"}'
  expect:
    observed_at: '2026-03-02T10:00:00Z'
    event_type: IPS
    dst_ip: '198.51.100.9'
    protocol: tcp
    outcome: failure
    event_class: detection_finding
    activity: create
    disposition: blocked
    cloud_account: 1
- raw: '{"event_type":"Connectivity","event_sub_type":"Connected","pop_name":"Oslo","vpn_user_email":"ines@example.com"}'
  expect: {user: ines@example.com,
    event_class: tunnel_activity, activity: open, user_email: 'ines@example.com'}
- raw: '{"event_type":"Security","src_ip":"192.0.2.7"}'
  rejected: true
- raw: '{"event_type":"Security","event_sub_type":"Internet Firewall","account_id":"1","action":"Block","src_ip":"192.0.2.7","rule_name":"No games"}'
  expect: {event_class: network_activity, activity: refuse, outcome: failure, src_ip: 192.0.2.7, disposition: blocked, rule_name: No games,
    cloud_account: 1}
- raw: '{"event_type":"Connectivity","event_sub_type":"Cato Management Application","account_id":"1","action":"Failed","user_name":"bo"}'
  expect: {event_class: authentication, activity: logon, outcome: failure, user: bo, cloud_account: 1}
- raw: '{"event_type":"Sockets Management","event_sub_type":"Socket Upgrade","account_id":"1"}'
  expect: {event_class: application_lifecycle, activity: other, cloud_account: 1}
