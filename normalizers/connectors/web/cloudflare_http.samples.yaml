- raw: '{"EdgeStartTimestamp":"2026-03-02T10:00:00Z","ClientIP":"192.0.2.7","ClientRequestMethod":"GET","ClientRequestURI":"/","EdgeResponseStatus":503}'
  expect: {event_class: http_activity, activity: get, observed_at: '2026-03-02T10:00:00Z', src_ip: '192.0.2.7', http_status: 503, outcome: failure}
- raw: '{"WorkerStatus":"ok","ZoneName":"example.com"}'
  expect: {event_class: http_activity, activity: other, domain: example.com}
- raw: '{"ClientIP":"192.0.2.7","Status":200}'
  rejected: true
