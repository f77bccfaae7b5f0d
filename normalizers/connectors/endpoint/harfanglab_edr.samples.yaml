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
- raw: '{"@event_create_date":"2026-06-09T14:20:01Z","agent":{"hostname":"pc1"},"log_type":"agentlog"}'
  expect: {event_class: application_lifecycle, activity: other, host: pc1}
- raw: '{"@event_create_date":"2026-06-09T14:20:01Z","agent":{"hostname":"pc1"},"log_type":"dns_resolution","requested_name":"example.net","query_type":"A"}'
  expect: {event_class: dns_activity, activity: query, domain: example.net, dns_type: A}
- raw: '{"@event_create_date":"2026-06-09T14:20:01Z","agent":{"hostname":"pc1"},"log_type":"auditlog","username":"ines"}'
  expect: {event_class: entity_management, activity: other, user: ines}
- raw: '{"@event_create_date":"2026-06-09T14:20:01Z","agent":{"hostname":"pc1"},"log_type":"file","operation":"delete","path":"/tmp/a"}'
  expect: {event_class: file_activity, activity: delete, file_path: '/tmp/a'}
- raw: '{"@event_create_date":"2026-06-09T14:20:01Z","agent":{"hostname":"pc1"},"log_type":"url_request","url":"https://example.net/"}'
  expect: {event_class: http_activity, activity: other, url: 'https://example.net/'}
- raw: '{"@event_create_date":"2026-06-09T14:20:01Z","agent":{"hostname":"pc1"},"log_type":"threat"}'
  expect: {event_class: incident_finding, activity: create}
- raw: '{"@event_create_date":"2026-06-09T14:20:01Z","agent":{"hostname":"pc1"},"log_type":"agent"}'
  expect: {event_class: inventory_info, activity: log}
- raw: '{"@event_create_date":"2026-06-09T14:20:01Z","agent":{"hostname":"pc1"},"log_type":"driverload","imagepath":"C:\\d.sys"}'
  expect: {event_class: kernel_extension, activity: load, file_path: 'C:\d.sys'}
- raw: '{"@event_create_date":"2026-06-09T14:20:01Z","agent":{"hostname":"pc1"},"log_type":"library","library_path":"/lib/a.so"}'
  expect: {event_class: module_activity, activity: load, file_path: '/lib/a.so'}
- raw: '{"@event_create_date":"2026-06-09T14:20:01Z","agent":{"hostname":"pc1"},"log_type":"network","daddr":"203.0.113.8"}'
  expect: {event_class: network_activity, activity: open, dst_ip: 203.0.113.8}
- raw: '{"@event_create_date":"2026-06-09T14:20:01Z","agent":{"hostname":"pc1"},"log_type":"investigation"}'
  expect: {event_class: process_query, activity: query}
- raw: '{"@event_create_date":"2026-06-09T14:20:01Z","agent":{"hostname":"pc1"},"log_type":"registry","target_object":"HKLM\\A"}'
  expect: {event_class: registry_key_activity, activity: other, registry_path: 'HKLM\A'}
