- raw: '[{"time":"2026-06-09T14:20:01Z","destaddr":"192.0.2.8","destport":22,"srcaddr":"192.0.2.7","protocol":"TCP","action":"deny","session-id":7,"session-state":"flow_create"}]'
  expect: {dst_port: 22, outcome: failure,
    event_class: network_activity, activity: refuse, disposition: blocked, session_id: 7}
- raw: '[{"time":"2026-06-09T14:20:01Z"}]'
  rejected: true
