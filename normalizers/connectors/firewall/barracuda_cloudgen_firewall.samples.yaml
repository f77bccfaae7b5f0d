- raw: 'Security fw1 Block: FWD|TCP|eth1|203.0.113.5|4000|00:00:5e:00:53:01|192.0.2.7|22|ssh||BLOCKALL|4002'
  expect: {src_ip: 203.0.113.5, dst_port: 22, outcome: failure,
    event_class: network_activity, activity: refuse, disposition: blocked, src_mac: '00:00:5e:00:53:01', src_interface: eth1, rule_name: BLOCKALL}
- raw: 'Info     fw1 Allow: type=FWD|proto=UDP|srcIP=192.0.2.7|dstIP=203.0.113.5|dstPort=53|user=ines'
  expect: {user: ines, outcome: success,
    event_class: network_activity, activity: traffic, disposition: allowed}
- raw: 'Info fw1 started'
  rejected: true
- raw: 'Security gw-north LOGIN ATTEMPT: Login ines from 192.0.2.7: Denied: wrong password'
  expect: {event_class: authentication, activity: logon, outcome: failure, user: ines, src_ip: 192.0.2.7}
- raw: 'Security gw-north firewall: [Timer] SecurityEvent: (Port Scan) 31 unallowed requests for source IP 203.0.113.9 within 60 seconds'
  expect: {event_class: detection_finding, activity: create, src_ip: 203.0.113.9,
    finding_title: Port Scan}
- raw: 'Info     gw-north Configuration reloaded'
  expect: {event_class: application_lifecycle, activity: other}
  detected: false
