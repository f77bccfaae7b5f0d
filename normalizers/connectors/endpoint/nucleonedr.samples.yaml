- raw: '{"type":"network","policy":"p1","process_path":"a.exe","process_md5":"efefefefefefefefefefefefefefefef","timestamp":1772445600000,"source_ip":"192.0.2.7","destination_port":53,"protocol":"udp"}'
  expect: {event_class: network_activity, activity: open, observed_at: '2026-03-02T10:00:00Z', src_ip: '192.0.2.7', dst_port: 53}
- raw: '{"type":"write","policy":"p1","process_path":"a.exe","process_sha256":"abababababababababababababababababababababababababababababababab","file_path":["b.doc"]}'
  expect: {event_class: file_activity, activity: update, file_name: b.doc}
- raw: '{"type":"write","process_path":"a.exe"}'
  rejected: true
- raw: '{"type":"execute","policy":"p1","process_path":"a.exe","process_md5":"efefefefefefefefefefefefefefefef","command":"a.exe /q"}'
  expect: {event_class: process_activity, activity: launch, command_line: 'a.exe /q'}
