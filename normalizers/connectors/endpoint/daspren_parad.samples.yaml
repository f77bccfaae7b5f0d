- raw: '{"parad_version":"1","time":"2026-03-02T10:00:00Z","machine_name":"pc1","executable":"a.exe","hash":"abababababababababababababababababababababababababababababababab"}'
  expect:
    event_class: detection_finding
    activity: create
    observed_at: '2026-03-02T10:00:00Z'
    host: pc1
    process: a.exe
    file_hash: abababababababababababababababababababababababababababababababab
- raw: '{"parad_version":"1","machine_name":"pc1","fullpath":"b.doc"}'
  expect: {event_class: detection_finding, activity: create, file_name: b.doc}
- raw: '{"time":"2026-03-02T10:00:00Z","machine_name":"pc1"}'
  rejected: true
