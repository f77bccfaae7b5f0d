- raw: '[2026-06-09 14:20:01.120000] [router:host-http] [origin:example.com] [client: 192.0.2.7] [useragent: x] GET / 200 ] GET /a 404'
  expect: {event_class: http_activity, activity: get, user_agent: "x] GET / 200 ", src_ip: 192.0.2.7, url: /a, http_status: 404, domain: example.com}
- raw: '[2026-06-09 14:20:01.120000] [acme] [system:error] renewal failed'
  expect: {event_class: application_lifecycle, activity: other, event_type: system, severity: high}
- raw: '[2026-06-09 14:20:01.120000] GET /a 404'
  rejected: true
