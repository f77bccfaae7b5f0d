- raw: '[2026-06-09 14:20:01.120 +00:00] [INF] [9] Jellyfin.Server.Users.UserManager: Authentication request for "a (IP: 203.0.113.66)" has been denied (IP: "192.0.2.7").'
  expect: {event_class: authentication, activity: logon, src_ip: 192.0.2.7, outcome: failure}
- raw: '[14:20:01] [INF] Authentication request for ines has succeeded.'
  expect: {event_class: authentication, activity: logon, user: ines, outcome: success}
- raw: '[14:20:01] started'
  rejected: true
- raw: '[2026-06-09 14:20:01.120 +00:00] [INF] [9] Jellyfin.Server.Users.UserManager: Cache cleared'
  expect: {event_class: application_lifecycle, activity: other, outcome: ""}
