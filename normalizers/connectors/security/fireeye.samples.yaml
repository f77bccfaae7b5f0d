- raw: 'CEF:0|FireEye|MPS|9.0|MC|malware-callback|7|src=192.0.2.7 act=blocked cs1Label=sname cs1=Sample'
  expect: {event_type: malware-callback, message: Sample, outcome: failure, event_class: detection_finding, activity: create,
    vendor: FireEye, product: FireEye, event_code: MC, disposition: blocked, finding_title: Sample, malware: Sample}
- raw: '{"product":"Web MPS","appliance":"nx1","alert":{"name":"infection-match","severity":"majr","src":{"ip":"192.0.2.7"}}}'
  expect: {src_ip: 192.0.2.7, severity: high, event_class: detection_finding, activity: create, finding_title: infection-match}
- raw: 'CEF:0|Larkspur|Gate|1|1|Alert|5|src=192.0.2.7'
  rejected: true
