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
