- raw: '{"engine":"deepGuard","serverTimestamp":"2026-03-02T10:00:00Z","action":"blocked","severity":"critical","device":{"name":"pc1"},"details":{"sha1":"cdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcd"}}'
  expect:
    event_class: detection_finding
    activity: create
    disposition: blocked
    observed_at: '2026-03-02T10:00:00Z'
    host: pc1
    file_hash: cdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcd
    outcome: failure
- raw: '{"engine":"firewall","serverTimestamp":1772445600000,"details":{"localAddress":"192.0.2.7","remoteAddress":"198.51.100.9"}}'
  expect: {event_class: network_activity, activity: traffic, src_ip: '192.0.2.7', dst_ip: '198.51.100.9'}
- raw: '{"engine":"v8","action":"start"}'
  rejected: true
- raw: '{"engine":"systemEventsLog","serverTimestamp":"2026-06-09T14:20:01Z","details":{"systemDataProviderName":"Microsoft-Windows-Security-Auditing","systemDataEventId":"4625"}}'
  expect: {event_class: authentication, activity: logon, outcome: failure}
- raw: '{"engine":"setting","serverTimestamp":"2026-06-09T14:20:01Z","action":"reported","details":{}}'
  expect: {event_class: application_lifecycle, activity: other}
- raw: '{"engine":"emailScan","serverTimestamp":"2026-06-09T14:20:01Z","action":"reported","details":{"itemSubject":"Invoice"}}'
  expect: {event_class: email_activity, activity: scan, email_subject: Invoice}
- raw: '{"engine":"browsingProtection","serverTimestamp":"2026-06-09T14:20:01Z","action":"reported","details":{"url":"https://example.net/"}}'
  expect: {event_class: http_activity, activity: other, url: 'https://example.net/'}
- raw: '{"engine":"deviceControl","serverTimestamp":"2026-06-09T14:20:01Z","action":"reported","details":{}}'
  expect: {event_class: inventory_info, activity: log}
- raw: '{"engine":"applicationControl","serverTimestamp":"2026-06-09T14:20:01Z","action":"reported","details":{"targetPath":"a.exe"}}'
  expect: {event_class: process_activity, activity: launch, process_path: a.exe}
