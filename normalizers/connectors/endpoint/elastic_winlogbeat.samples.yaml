- raw: '{"@timestamp":"2026-06-09T14:20:01Z","winlog":{"event_id":"4625","provider_name":"Microsoft-Windows-Security-Auditing","computer_name":"dc1","event_data":{"SubjectUserName":"DC1$","TargetUserName":"ines","IpAddress":"192.0.2.7"}}}'
  expect: {event_class: authentication, activity: logon, action: login, outcome: failure, user: ines, src_ip: 192.0.2.7, host: dc1}
- raw: '{"@timestamp":"2026-06-09T14:20:01Z","user":{"name":"ines"},"destination":{"ip":"192.0.2.9","port":443},"winlog":{"event_id":3,"provider_name":"Microsoft-Windows-Sysmon"}}'
  expect: {event_class: network_activity, event_type: network, user: ines, dst_ip: 192.0.2.9, dst_port: 443}
- raw: '{"@timestamp":"2026-06-09T14:20:01Z","agent":{"type":"heartbeat"}}'
  rejected: true
