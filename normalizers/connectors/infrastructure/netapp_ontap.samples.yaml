- raw: '<13>Jun  9 14:20:01 [node1:wafl.vol.full:alert]: Insufficient space on volume vol1'
  expect: {event_class: application_lifecycle, activity: other, event_code: wafl.vol.full, event_type: wafl.vol.full, host: node1}
- raw: '00000001.00000a0b 0000c0d0 Tue Jun 09 2026 16:20:01 +02:00 [kern_audit:info:7] 8001 :: c1:ssh :: 192.0.2.7:50412 :: c1:ines :: volume show :: Success'
  expect: {event_class: api_activity, activity: other, command_line: volume show, service: ssh, user: ines, src_ip: 192.0.2.7, outcome: success}
- raw: '[node1] volume is full'
  rejected: true
- raw: '00000001.00000002 00000003 Tue Jun 09 2026 14:20:01 +00:00 [kern_audit:info:9] 8002 :: c1:ssh :: 192.0.2.7:4100 :: c1:ines :: Logging in :: Error: Authentication failed'
  expect: {event_class: authentication, activity: logon, outcome: failure}
- raw: '[node1: wafl: callhome.arw.activity.seen:ALERT]: Call home for possible ransomware'
  expect: {event_class: detection_finding, activity: create}
