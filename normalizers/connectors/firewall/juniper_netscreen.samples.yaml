- raw: 'Jun  9 14:20:01 192.0.2.1 ns1: NetScreen device_id=ns1  [Root]system-notification-00257(traffic): start_time="2026-06-09 14:20:01" policy_id=3 proto=6 src zone=Untrust action=Deny src=203.0.113.5 dst=192.0.2.7 src_port=4000 dst_port=22'
  expect: {event_type: traffic, src_ip: 203.0.113.5, outcome: failure,
    event_class: network_activity, activity: refuse, event_code: '00257', disposition: blocked, rule_id: 3}
- raw: 'NetScreen is up'
  rejected: true
- raw: 'NetScreen device_id=ns1 [Root]system-alert-00016: Port scan! From 203.0.113.9:50412 to 192.0.2.1:22, proto TCP (zone Untrust int ethernet0/0).'
  expect: {event_class: detection_finding, activity: create, src_ip: 203.0.113.9, event_code: '00016', finding_title: Port scan}
- raw: 'NetScreen device_id=ns1 [Root]system-warning-00515: Admin user ines has logged on via SSH from 192.0.2.7:50412'
  expect: {event_class: authentication, activity: logon, outcome: success, user: ines, src_ip: 192.0.2.7, event_code: '00515'}
- raw: 'NetScreen device_id=ns1 [Root]system-information-00767: System configuration saved by ines via web from host 192.0.2.7'
  expect: {event_class: entity_management, activity: update, user: ines, src_ip: 192.0.2.7, event_code: '00767'}
- raw: 'NetScreen device_id=ns1 [Root]system-notification-00531: The system clock was updated'
  expect: {event_class: application_lifecycle, activity: other, event_code: '00531'}
