- raw: '{"class":"EVENT","type":"MTA","direction":"INBOUND","ts":"2026-06-09 16:20:01 +0200","rmxId":"r1","status":"ACCEPTED","sourceIp":"192.0.2.7"}'
  expect: {event_class: email_activity, activity: other, disposition: allowed, direction: inbound, src_ip: 192.0.2.7, outcome: success, observed_at: "2026-06-09T14:20:01Z"}
- raw: '{"class":"THREAT","type":"MultiScan","direction":"INBOUND","customer":"c1"}'
  expect: {event_class: detection_finding, activity: create, finding_title: MultiScan, severity: high}
- raw: '{"class":"economy","direction":"north"}'
  rejected: true
