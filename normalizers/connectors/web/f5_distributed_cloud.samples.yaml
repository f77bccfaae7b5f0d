- raw: '{"sec_event_type":"waf_sec_event","time":"2026-03-02T10:00:00Z","src_ip":"192.0.2.7","action":"block","method":"GET","rsp_code":"200"}'
  expect: {event_class: detection_finding, activity: create, disposition: blocked, finding_title: waf_sec_event, observed_at: '2026-03-02T10:00:00Z', src_ip: '192.0.2.7', http_status: 200, outcome: failure}
- raw: '{"vh_name":"shop","namespace":"prod","rsp_code":"404"}'
  expect: {event_class: http_activity, activity: other, event_type: http_request, outcome: failure}
- raw: '{"namespace":"prod","src_ip":"192.0.2.7"}'
  rejected: true
