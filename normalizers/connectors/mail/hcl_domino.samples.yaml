- raw: '19.06.2026 14:20:01   SMTP Server: Authentication failed for user ines ; connecting host 192.0.2.7'
  expect: {event_class: authentication, activity: logon, user: ines, src_ip: 192.0.2.7, outcome: failure}
- raw: '[0A1C:0002-0B30] 06/19/2026 02:20:01 PM  SMTP Server: pc.example.org (192.0.2.7) connected'
  expect: {event_class: network_activity, activity: open, action: connect, observed_at: "2026-06-19T14:20:01Z"}
- raw: '2026-06-09 14:20:01 SMTP is up'
  rejected: true
- raw: '19.06.2026 14:20:01   SMTP Server: Cache cleared'
  expect: {event_class: application_lifecycle, activity: other, outcome: ""}
