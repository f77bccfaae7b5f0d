- raw: '{"time":"2026-06-09T14:20:01Z","level":"DEBUG","message":"Connection closed","http_status":401,"http_path":"/a/auth","visitor_ip":"192.0.2.7"}'
  expect: {event_class: authentication, activity: logon, src_ip: 192.0.2.7, event_type: authentication}
- raw: '2026/06/09 14:20:01 INFO Connection closed with HTTP 429 (ntfy error 42901) (http_method=PUT, http_status=429, visitor_ip=192.0.2.7)'
  expect: {event_class: http_activity, activity: put, src_ip: 192.0.2.7, outcome: failure}
- raw: '{"message":"x"}'
  rejected: true
- raw: '2026/06/09 14:20:01 INFO Server stats (emails_received=0, visitors=2)'
  expect: {event_class: application_lifecycle, activity: other}
