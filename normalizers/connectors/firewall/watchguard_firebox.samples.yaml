- raw: '<140>Jun  9 16:20:01 fb1 801000000 (2026-06-09T14:20:01) firewall: msg_id="3000-0148" Deny External Firebox 60 tcp 20 50 203.0.113.5 198.51.100.1 4000 22 offset 10 S 1 win 4210 geo_src="USA" (Unhandled External Packet-00)'
  expect: {src_ip: 203.0.113.5, dst_port: 22, protocol: tcp, outcome: failure, observed_at: "2026-06-09T14:20:01Z",
    event_class: network_activity, activity: refuse, event_code: '3000-0148', disposition: blocked}
- raw: "LEEF:1.0|WatchGuard|XTM|12.10|30000148|disp=Allow\tsrc=192.0.2.7\tsrc_user=ines"
  expect: {user: ines, outcome: success,
    event_class: network_activity, activity: traffic, event_code: 30000148, disposition: allowed}
- raw: 'msg_id="7" Deny'
  rejected: true
- raw: 'admd[41]: msg_id="1100-0005" Authentication of SSLVPN user [bo@Firebox-DB] from 203.0.113.9 was rejected, invalid password'
  expect: {event_class: authentication, activity: logon, outcome: failure, user: 'bo@Firebox-DB', src_ip: 203.0.113.9, event_code: '1100-0005'}
- raw: 'firewall: msg_id="3000-0150" Deny External Trusted 60 tcp 20 64 203.0.113.9 192.0.2.80 50412 80 signature_name="Path traversal" signature_id="77"'
  expect: {event_class: detection_finding, activity: create, outcome: failure, src_ip: 203.0.113.9, event_code: '3000-0150', disposition: blocked,
    rule_id: 77, finding_title: Path traversal}
- raw: 'http-proxy[52]: msg_id="1AFF-0024" Allow Trusted External tcp 192.0.2.7 203.0.113.5 50412 80 op="GET" dstname="www.example.com" arg="/" sent_bytes="310"'
  expect: {event_class: http_activity, activity: get, outcome: success, src_ip: 192.0.2.7, domain: www.example.com, event_code: '1AFF-0024',
    disposition: allowed, src_bytes: 310}
- raw: 'dhcpd: msg_id="1600-0065" DHCPACK on 192.0.2.7 to 00:00:5e:00:53:01 via eth1'
  expect: {event_class: dhcp_activity, activity: other, event_code: '1600-0065', src_mac: '00:00:5e:00:53:01'}
- raw: 'iked[63]: msg_id="0207-0001" Tunnel branch is established'
  expect: {event_class: tunnel_activity, activity: other, event_code: '0207-0001'}
- raw: 'configd[74]: msg_id="0101-0001" Management user ines modified Policy'
  expect: {event_class: entity_management, activity: update, event_code: '0101-0001'}
- raw: 'loggerd: msg_id="3D01-0003" Archived a log file'
  expect: {event_class: application_lifecycle, activity: other, event_code: '3D01-0003'}
