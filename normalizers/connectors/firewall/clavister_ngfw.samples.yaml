- raw: '<134>[2026-06-09 14:20:01] EFW: RULE: prio=3 id=06000051 rev=1 event=ruleset_drop_packet action=drop srcip=203.0.113.5 destip=192.0.2.7 ipproto=TCP destport=22'
  expect: {event_type: ruleset_drop_packet, protocol: tcp, outcome: failure,
    event_class: network_activity, activity: refuse, event_code: '06000051', disposition: dropped}
- raw: 'id=7 action=drop'
  rejected: true
- raw: 'id=03700102 event=user_login username=ines client_ip=198.51.100.4'
  expect: {event_class: authentication, activity: logon, outcome: success, user: ines, src_ip: 198.51.100.4, event_code: '03700102'}
- raw: 'id=01800907 event=ipsec_sa_created local_ip=192.0.2.1 remote_ip=198.51.100.4'
  expect: {event_class: tunnel_activity, activity: open, src_ip: 192.0.2.1, event_code: '01800907'}
- raw: 'id=01300003 event=intrusion_detected action=close description="Path traversal" srcip=203.0.113.9 destip=192.0.2.80'
  expect: {event_class: detection_finding, activity: create, src_ip: 203.0.113.9, event_code: '01300003', finding_title: Path traversal}
- raw: 'id=03202001 event=startup_normal corever=15.00'
  expect: {event_class: application_lifecycle, activity: other, event_code: '03202001'}
