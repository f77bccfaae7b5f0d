- raw: 'Jun  9 14:20:01 gw scanlogd: 192.0.2.7:4100 to 198.51.100.3 and others, ports 21, 22, 23, ..., fSrpauxy, TOS 00, TTL 60 @14:20:00'
  expect: {src_ip: 192.0.2.7, dst_ip: 198.51.100.3, fields.ports: "21, 22, 23", event_class: detection_finding, activity: create,
    vendor: Openwall, product: scanlogd, finding_title: Port scan}
- raw: '192.0.2.7 to 198.51.100.3 ports 80, 81, ..., f??pauxy @14:20:00'
  expect: {event_type: port_scan, event_class: detection_finding, activity: create, finding_title: Port scan}
- raw: '192.0.2.7 to 198.51.100.3'
  rejected: true
- raw: 'Jun  9 14:20:01 gw scanlogd: More possible port scans follow'
  expect: {event_class: application_lifecycle, activity: other}
