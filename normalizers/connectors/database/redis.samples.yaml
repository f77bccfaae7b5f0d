- raw: '9:M 09 Jun 2026 14:20:01.120 - Accepted 192.0.2.7:50412'
  expect: {event_class: datastore_activity, activity: connect, pid: 9, src_ip: 192.0.2.7, action: connect, observed_at: "2026-06-09T14:20:01.120Z"}
- raw: '1781014801.120000 [0 192.0.2.7:50412] "CONFIG" "SET" "dir" "/tmp"'
  expect: {event_class: datastore_activity, activity: other, database: 0, action: config, src_ip: 192.0.2.7}
- raw: '09 Jun 14:20:01 ready'
  rejected: true
- raw: '9:M 09 Jun 2026 14:20:01.000 * Ready to accept connections tcp'
  expect: {event_class: application_lifecycle, activity: start}
- raw: '9:M 09 Jun 2026 14:20:01.000 # Possible SECURITY ATTACK detected. Connection from 192.0.2.7:4100 aborted.'
  expect: {event_class: detection_finding, activity: create, src_ip: 192.0.2.7}
