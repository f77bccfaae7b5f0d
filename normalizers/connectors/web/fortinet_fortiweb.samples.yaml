- raw: 'date=2026-06-09 time=14:20:01 log_id=20000008 msg_id=000000000007 device_id=FVVM1 type=attack subtype="waf_signature_detection" pri=alert severity_level=High proto=tcp action=Alert_Deny src=203.0.113.5 src_port=4000 dst=192.0.2.7 dst_port=443 http_method=get http_url="/a"'
  expect: {event_class: detection_finding, activity: create, event_code: 20000008, disposition: blocked, src_ip: 203.0.113.5, http_method: GET, outcome: failure, severity: high}
- raw: 'type=attack src=203.0.113.5'
  rejected: true
