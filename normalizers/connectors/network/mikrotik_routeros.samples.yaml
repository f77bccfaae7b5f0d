- raw: 'Jun  9 14:20:01 r1 firewall,info drop input: in:ether1 out:(unknown 0), proto TCP (SYN), [2001:db8::5]:4000->[2001:db8::1]:22, len 40'
  expect: {src_ip: "2001:db8::5", dst_port: 22, outcome: failure,
    event_class: network_activity, activity: refuse, disposition: blocked, src_interface: ether1, rule_name: drop}
- raw: 'system,error,critical login failure for user a from 203.0.113.66 via ssh from 192.0.2.7 via ssh'
  expect: {src_ip: 192.0.2.7, outcome: failure,
    event_class: authentication, activity: logon}
- raw: 'system,rebooted now'
  rejected: true
- raw: 'dhcp,info lan assigned 192.0.2.7 to 00:00:5E:00:53:01'
  expect: {event_class: dhcp_activity, activity: ack, src_ip: 192.0.2.7, src_mac: '00:00:5e:00:53:01'}
- raw: 'system,info filter rule removed by ines'
  expect: {event_class: entity_management, activity: delete, user: ines}
- raw: 'system,info router rebooted'
  expect: {event_class: application_lifecycle, activity: other}
