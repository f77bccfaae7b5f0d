- raw: '{"class_uid":3002,"class_name":"Authentication","activity_name":"Logon","time":1781014801120,"severity_id":3,"status_id":2,"metadata":{"version":"1.3.0"},"user":{"name":"ines"},"src_endpoint":{"ip":"203.0.113.5","port":41022}}'
  expect: {event_type: authentication, outcome: failure, severity: medium, user: ines, src_port: 41022, observed_at: "2026-06-09T14:20:01.120Z",
    event_class: authentication, activity: unknown}
- raw: '{"class_uid":2004,"time":1781014801120,"status_id":1,"metadata":{"version":"1.3.0"},"finding_info":{"uid":"f1","title":"Beaconing"}}'
  expect: {outcome: "", message: Beaconing, event_class: detection_finding, activity: unknown, finding_title: Beaconing,
    finding_id: f1}
- raw: '{"class_uid":3002}'
  rejected: true
- raw: '{"class_uid":1007,"activity_id":1,"time":1772445600000,"metadata":{"product":{"vendor_name":"Larkspur","name":"Watch"}},"process":{"pid":41,"cmd_line":"id -u"}}'
  expect: {event_class: process_activity, activity: launch, pid: 41, command_line: id -u}
- raw: '{"class_uid":4001,"activity_id":5,"time":1781014801000,"disposition_id":6,"metadata":{"version":"1.3.0"}}'
  expect: {event_class: network_activity, activity: refuse, disposition: dropped}
