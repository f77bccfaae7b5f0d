- raw: 'Jun  9 14:20:01 mx perdition[9]: Auth: 192.0.2.7:50412->192.0.2.1:143 authentication_id="ines" server="mail:143" status="ok"'
  expect: {event_class: authentication, activity: logon, user: ines, src_ip: 192.0.2.7, dst_port: 143, outcome: success}
- raw: 'Jun  9 14:20:01 mx perdition.pop3[9]: Connect: 192.0.2.7->192.0.2.1'
  expect: {event_class: network_activity, activity: open, src_ip: 192.0.2.7, dst_ip: 192.0.2.1}
- raw: 'Auth: ok'
  rejected: true
- raw: 'Jun  9 14:20:01 mx perdition[9]: Cache cleared'
  expect: {event_class: application_lifecycle, activity: other, outcome: ""}
