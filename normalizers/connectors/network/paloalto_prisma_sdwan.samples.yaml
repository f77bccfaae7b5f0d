- raw: '<13>1 2026-06-09T14:20:01Z ion1 cgxFlowLogV1 7 - - 2026-06-09T14:20:01,192.0.2.7,50412,203.0.113.5,443,tcp,,,3,2,200,100,,wan1,,ssl,New flow,'
  expect: {event_type: flow, dst_port: 443,
    event_class: network_activity, activity: traffic, src_bytes: 200, dst_bytes: 100, src_packets: 3, dst_packets: 2, dst_interface: wan1, application: ssl}
- raw: 'ION_HOST="ion1" DEVICE_TIME="2026-06-09T14:20:01Z" STATUS="raised" CODE="NETWORK_VPNLINK_DOWN" Severity="major"'
  expect: {host: ion1, severity: high,
    event_class: application_lifecycle, activity: other, event_code: NETWORK_VPNLINK_DOWN}
- raw: 'HOST="ion1" STATUS="raised"'
  rejected: true
