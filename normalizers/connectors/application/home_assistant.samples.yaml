- raw: '2026-06-09 14:20:01.120 WARNING (MainThread) [homeassistant.components.http.ban] Login attempt or request with invalid authentication from a.example.com (192.0.2.7). Requested URL: ''/api/''. (x (203.0.113.66))'
  expect: {event_class: authentication, activity: logon, src_ip: 192.0.2.7, url: /api/, outcome: failure}
- raw: '2026-06-09 14:20:01 WARNING (MainThread) [homeassistant.components.http.ban] Banned IP 192.0.2.7 for too many login attempts'
  expect: {event_class: network_activity, activity: refuse, disposition: blocked, action: block}
- raw: '2026-06-09 14:20:01 WARNING started'
  rejected: true
- raw: '2026-06-09 14:20:01.120 WARNING (MainThread) [homeassistant.components.http.ban] Cache cleared'
  expect: {event_class: application_lifecycle, activity: other, outcome: ""}
