- raw: 'CEF:0|Claroty|Claroty|0.0|7|comm_event|5|event_type=Weak Password event_timestamp=2026-06-09T14:20:01+00:00 src_ip=192.0.2.7 dst_ip=192.0.2.9 dst_port=21 domain=None'
  expect: {event_type: Weak Password, src_ip: 192.0.2.7, dst_port: 21, domain: "", event_class: detection_finding, activity: create,
    vendor: Claroty, product: xDome, event_code: Weak Password, finding_title: Weak Password}
- raw: 'CEF:0|Claroty|Claroty|0.0|8|alert_affected_device|5|alert_type_name=Beacon external_ip=203.0.113.9'
  expect: {dst_ip: 203.0.113.9, event_class: detection_finding, activity: create, event_code: 8, finding_title: Beacon}
- raw: 'CEF:0|Larkspur|Gate|1|1|Alert|5|src=192.0.2.7'
  rejected: true
- raw: 'CEF:0|Claroty|Claroty|0.0|7|comm_event|5|event_type=Failed Login event_timestamp=2026-06-09T14:20:01+00:00 src_ip=192.0.2.7 dst_ip=192.0.2.9 dst_port=21 domain=None'
  expect: {outcome: failure, event_class: authentication, activity: logon, event_code: Failed Login, finding_title: Failed Login}
- raw: 'CEF:0|Claroty|Claroty|0.0|9|vulnerability_affected_device|5|vulnerability_name=CVE-2026-0001'
  expect: {event_class: vulnerability_finding, activity: create, event_code: 9, finding_title: vulnerability_affected_device,
    cve_ids: CVE-2026-0001}
