- raw: '2026-06-09 14:20:01: App: 192.0.2.7: 40 B: POST /api/sessions (403) (2ms)'
  expect: {event_class: authentication, activity: logon, src_ip: 192.0.2.7, event_type: authentication, outcome: failure}
- raw: '14:20:01 0|app  | 2026-06-09 14:20:01: App: GET /api/ping (200) (1ms)'
  expect: {event_class: http_activity, activity: get, http_status: 200}
- raw: '2026-06-09 14:20:01: started'
  rejected: true
- raw: '2026-06-09 14:20:01: App: Cache cleared'
  expect: {event_class: application_lifecycle, activity: other, outcome: ""}
