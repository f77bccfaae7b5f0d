- raw: 'id=firewall time="2026-06-09 14:20:01" pri=6 fw=192.0.2.1 vpn=ics1 user=ines realm="Staff" type=vpn src=198.51.100.4 msg="AUT23457: Login failed using auth server AD."'
  expect: {user: ines, src_ip: 198.51.100.4, outcome: failure,
    event_class: authentication, activity: logon, event_code: AUT23457}
- raw: '2026-06-09 14:20:01 - ics1 - [198.51.100.4] ines(Staff)[Users] - Login succeeded for ines/Staff'
  expect: {user: ines, outcome: success,
    event_class: authentication, activity: logon}
- raw: 'id=firewall time="2026-06-09 14:20:01" fw=192.0.2.1'
  rejected: true
- raw: 'id=firewall time="2026-06-09 14:20:01" pri=6 fw=192.0.2.1 vpn=ics1 user=x src=203.0.113.66 msg="AUT31504: Login succeeded" realm="Staff" src=198.51.100.4 msg="AUT23457: Login failed"'
  expect: {src_ip: "", outcome: unknown,
    event_class: application_lifecycle, activity: other}
- raw: 'id=firewall time="2026-06-09 14:20:01" pri=6 fw=192.0.2.1 vpn=ics1 user=bo src=203.0.113.9 msg="AUT24327: Primary authentication failed for bo/Directory from 203.0.113.9"'
  expect: {event_class: authentication, activity: other, outcome: failure, user: bo, src_ip: 203.0.113.9, event_code: AUT24327}
- raw: 'id=firewall time="2026-06-09 14:20:01" pri=6 fw=192.0.2.1 vpn=ics1 user=ines src=198.51.100.4 msg="NWC23464: VPN Tunneling: Session started for user"'
  expect: {event_class: tunnel_activity, activity: open, user: ines, src_ip: 198.51.100.4, event_code: NWC23464}
- raw: 'id=firewall time="2026-06-09 14:20:01" pri=6 fw=192.0.2.1 vpn=ics1 user=ines op=GET arg="/" result=200 msg="WEB20174: WebRequest completed"'
  expect: {event_class: http_activity, activity: get, user: ines, event_code: WEB20174}
- raw: 'id=firewall time="2026-06-09 14:20:01" pri=6 fw=192.0.2.1 vpn=ics1 user=ines msg="ADM20447: Role modified"'
  expect: {event_class: entity_management, activity: other, user: ines, event_code: ADM20447}
- raw: '2026-06-09 14:20:01 - ics1 - [192.0.2.7] System()[] - SSL negotiation failed while client at source IP ''192.0.2.7'' was trying to connect to ''198.51.100.4''. Reason: ''no shared cipher'''
  expect: {event_class: network_activity, activity: fail, dst_ip: 198.51.100.4}
