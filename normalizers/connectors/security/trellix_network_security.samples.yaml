- raw: 'CEF:0|Trellix|MPS|10.0|IE|ips-event|7|src=192.0.2.7 dpt=80 cs1Label=sname cs1=Sample'
  expect: {event_type: ips-event, src_ip: 192.0.2.7, message: Sample, event_class: detection_finding, activity: create,
    vendor: Trellix, product: Network Security, event_code: IE, finding_title: Sample, malware: Sample}
- raw: 'CEF:0|Trellix|MPS|10.0|DM|domain-match|1|act=blocked'
  expect: {outcome: failure, event_class: detection_finding, activity: create, event_code: DM, disposition: blocked,
    finding_title: domain-match}
- raw: 'CEF:0|Trellix|Database Security|1|1|Alert|5|src=192.0.2.7'
  rejected: true
