- raw: 'id=firewall time="2026-06-09 16:20:01" fw="sns1" tz=+0200 startime="2026-06-09 16:20:01" pri=5 ipproto=tcp src=203.0.113.5 dst=192.0.2.7 dstport=22 action=block logtype="filter"'
  expect: {event_type: filter, outcome: failure, observed_at: "2026-06-09T14:20:01Z",
    event_class: network_activity, activity: refuse, disposition: blocked}
- raw: 'id=firewall time="2026-06-09 16:20:01" fw="a"'
  rejected: true
- raw: 'id=firewall time="2026-06-09 14:20:01" fw="sn1" tz=+0000 user="ines" src=192.0.2.7 error=0 msg="user is logged in for 4 hours" logtype="auth"'
  expect: {event_class: authentication, activity: logon, outcome: success, user: ines, src_ip: 192.0.2.7}
- raw: 'id=firewall time="2026-06-09 14:20:01" fw="sn1" tz=+0000 src=203.0.113.9 dst=192.0.2.80 action=block msg="Port probe" class=protocol alarmid=63 logtype="alarm"'
  expect: {event_class: detection_finding, activity: create, outcome: failure, src_ip: 203.0.113.9, event_code: 63, disposition: blocked,
    finding_title: Port probe}
- raw: 'id=firewall time="2026-06-09 14:20:01" fw="sn1" tz=+0000 user="ines" error=0 msg="CONFIG BACKUP" logtype="server"'
  expect: {event_class: api_activity, activity: other, outcome: success, user: ines, command_line: CONFIG BACKUP}
- raw: 'id=firewall time="2026-06-09 14:20:01" fw="sn1" tz=+0000 src=198.51.100.4 msg="Phase established" logtype="vpn"'
  expect: {event_class: tunnel_activity, activity: other, src_ip: 198.51.100.4}
- raw: 'id=firewall time="2026-06-09 14:20:01" fw="sn1" tz=+0000 proto=http op=GET dst=203.0.113.5 arg="/" action=pass logtype="web"'
  expect: {event_class: http_activity, activity: get, outcome: success, disposition: allowed}
- raw: 'id=firewall time="2026-06-09 14:20:01" fw="sn1" tz=+0000 msg="Update finished" logtype="system"'
  expect: {event_class: application_lifecycle, activity: other}
- raw: 'id=firewall time="2026-06-09 14:20:01" fw="sn1" tz=+0000 user="bo" src=203.0.113.9 msg="Authentication Failed" logtype="auth"'
  expect: {event_class: authentication, activity: logon, outcome: failure, user: bo, src_ip: 203.0.113.9}
