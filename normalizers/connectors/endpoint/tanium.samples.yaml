- raw: '{"event":"network_accept","hostname":"pc1","fields":{"process__pid":4,"remote_ip":"192.0.2.7","local_ip":"198.51.100.9","local_port":22}}'
  expect: {event_class: network_activity, activity: open, pid: 4, host: pc1, src_ip: '192.0.2.7', dst_port: 22}
- raw: '{"Intel Name":"Dropper","Computer Name":"pc1","Timestamp":"2026-03-02T10:00:00Z"}'
  expect: {event_class: detection_finding, activity: create, observed_at: '2026-03-02T10:00:00Z', message: Dropper, host: pc1}
- raw: '{"event":"start","hostname":"pc1","fields":{"pid":4}}'
  rejected: true
- raw: '{"event":"dns_query","hostname":"pc1","fields":{"process__pid":4,"query":"example.net"}}'
  expect: {event_class: dns_activity, activity: query, domain: example.net}
- raw: '{"event":"file_delete","hostname":"pc1","fields":{"process__pid":4,"full_path":"/tmp/a"}}'
  expect: {event_class: file_activity, activity: delete, file_path: '/tmp/a'}
- raw: '{"event":"library_load","hostname":"pc1","fields":{"process__pid":4,"full_path":"/lib/a.so"}}'
  expect: {event_class: module_activity, activity: load, file_path: '/lib/a.so'}
- raw: '{"event":"process_start","hostname":"pc1","fields":{"process__pid":4,"command_line":"id -u"}}'
  expect: {event_class: process_activity, activity: launch, command_line: 'id -u'}
- raw: '{"event":"registry_create","hostname":"pc1","fields":{"process__pid":4,"key_path":"Run"}}'
  expect: {event_class: registry_key_activity, activity: create, registry_path: Run}
- raw: '{"event":"registry_set","hostname":"pc1","fields":{"process__pid":4,"key_path":"Run"}}'
  expect: {event_class: registry_value_activity, activity: set, registry_path: Run}
