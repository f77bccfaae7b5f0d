- raw: '2026-06-09T14:20:01.120Z CLOSE host=::ffff:192.0.2.7 port=4100 fd=4 time=20.1 bytes=30'
  expect: {src_ip: 192.0.2.7, action: disconnect, host: "", event_class: ssh_activity, activity: close, vendor: Endlessh,
    product: Endlessh, dst_bytes: 30}
- raw: 'I0609 14:20:01.120000       1 client.go:9] ACCEPT host=192.0.2.7 port=4100 n=1/64'
  expect: {src_port: 4100, action: connect, event_class: ssh_activity, activity: open}
- raw: 'ACCEPT all'
  rejected: true
- raw: 'Jun  9 14:20:01 gw endlessh[9]: Port 22'
  expect: {event_class: application_lifecycle, activity: other}
