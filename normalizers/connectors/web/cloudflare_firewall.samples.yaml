- raw: '{"Action":"block","Datetime":"2026-03-02T10:00:00Z","RayID":"r1","ClientIP":"192.0.2.7","ClientRequestPath":"/a","ClientRequestQuery":"?b=1","EdgeResponseStatus":403}'
  expect: {event_class: http_activity, activity: other, disposition: blocked, observed_at: '2026-03-02T10:00:00Z', src_ip: '192.0.2.7', url: '/a?b=1', outcome: failure}
- raw: '{"Action":"challengeSolved","Datetime":"2026-03-02T10:00:00Z","RayID":"r2"}'
  expect: {event_class: http_activity, activity: other, outcome: success}
- raw: '{"Action":"block","Datetime":"2026-03-02T10:00:00Z"}'
  rejected: true
