- raw: 'Jun  9 14:20:01 lb1 notice apmd[7]: 01490010:5: /Common/vpn:Common:0a0b0c0d: Username ''ines'''
  expect: {user: ines, entity_id: 0a0b0c0d, process: apmd,
    event_class: authentication, activity: other, event_code: '01490010', session_id: '0a0b0c0d', rule_name: '/Common/vpn'}
- raw: '<134>Jun  9 14:20:01 lb1 ASM:unit_hostname="lb1",support_id="7",request_status="blocked",ip_client="203.0.113.5",method="GET",uri="/a"'
  expect: {src_ip: 203.0.113.5, outcome: failure,
    event_class: http_activity, activity: get, disposition: blocked}
- raw: 'notice: pool is down'
  rejected: true
- raw: 'unit_hostname="lb1",policy_name="/Common/shop",support_id="77",request_status="blocked",ip_client="203.0.113.9",attack_type="SQL-Injection"'
  expect: {event_class: detection_finding, activity: create, outcome: failure, src_ip: 203.0.113.9, disposition: blocked, rule_name: '/Common/shop',
    finding_title: SQL-Injection, finding_id: 77}
- raw: 'acl_policy_name="/Common/edge",action="Drop",bigip_mgmt_ip="192.0.2.2",source_ip="203.0.113.9",dest_ip="192.0.2.80"'
  expect: {event_class: network_activity, activity: refuse, outcome: failure, src_ip: 203.0.113.9, disposition: dropped}
- raw: '<141>Jun  9 14:20:01 lb1 apmd[41]: 01490017:7: /Common/vpn:Common:0a0b0c0d: AD agent: Auth (logon attempt:1): authenticate with ''bo'' failed'
  expect: {event_class: authentication, activity: logon, outcome: failure, user: bo, event_code: '01490017', session_id: '0a0b0c0d',
    rule_name: '/Common/vpn'}
- raw: '<141>Jun  9 14:20:01 lb1 tmsh[52]: 01420002:5: AUDIT - pid=52 user=ines folder=/Common module=(tmos)# status=[Command OK] cmd_data=list ltm pool'
  expect: {event_class: api_activity, activity: other, outcome: success, user: ines, event_code: '01420002', command_line: list ltm pool}
- raw: '<141>Jun  9 14:20:01 lb1 mcpd[63]: 01070638:5: Pool /Common/shop member /Common/web1:80 monitor status down.'
  expect: {event_class: application_lifecycle, activity: other, event_code: '01070638'}
- raw: 'CEF:0|F5|Advanced Firewall Module|17.1|23003141|DNS Event|3|src=192.0.2.7 dst=192.0.2.53 act=Accept cs1=example.net cs1Label=query_name cs2=AAAA cs2Label=query_type'
  expect: {event_class: dns_activity, activity: query, domain: example.net, dns_type: AAAA}
- raw: 'Jun  9 14:20:01 lb1 CROND[7]: (root) CMD (/usr/bin/diskmonitor)'
  expect: {event_class: process_activity, activity: launch, command_line: '/usr/bin/diskmonitor'}
  detected: false
