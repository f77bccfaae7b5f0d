- raw: '{"log_type":"alert","@event_create_date":"2026-03-02T10:00:00Z","agent":{"hostname":"pc1"},"level":"high","rule_name":"Dropper","process":{"username":"ines","hashes":{"sha256":"abababababababababababababababababababababababababababababababab"}}}'
  expect:
    event_class: detection_finding
    activity: create
    observed_at: '2026-03-02T10:00:00Z'
    host: pc1
    user: ines
    file_hash: abababababababababababababababababababababababababababababababab
    severity: high
- raw: '{"log_type":"authentication","agent":{"hostname":"pc1"},"target_username":"omar","source_address":"192.0.2.7","success":false}'
  expect: {event_class: authentication, activity: logon, user: omar, src_ip: '192.0.2.7', outcome: failure}
- raw: '{"log_type":"alert","message":"hot"}'
  rejected: true
- raw: '{"log_type":"process","agent":{"hostname":"till"},"@event_create_date":"2026-06-09T14:20:01Z","image_name":"/bin/id","commandline":"id -u","pid":9,"parent_image":"/bin/sh"}'
  expect: {event_class: process_activity, activity: launch, pid: 9, parent_process: /bin/sh}
- raw: '{"log_type":"eventlog","agent":{"hostname":"till"},"@event_create_date":"2026-06-09T14:20:01Z","source_name":"Microsoft-Windows-Security-Auditing","event_id":4625,"keywords":["AuditFailure"]}'
  expect: {event_class: authentication, activity: logon, outcome: failure, event_code: "4625"}
- raw: '{"log_type":"alert","agent":{"hostname":"till"},"@event_create_date":"2026-06-09T14:20:01Z","rule_name":"Lark","tags":["attack.t1059.001"]}'
  expect: {event_class: detection_finding, finding_title: Lark, attack_ids: T1059.001}
