- raw: '2026-06-09T14:20:01.120Z [info][Auth]: Failed login attempt from user with incorrect Jellyfin credentials {"account":{"ip":"::ffff:192.0.2.7","email":"ines"}}'
  expect: {event_class: authentication, activity: logon, user: ines, src_ip: 192.0.2.7, outcome: failure}
- raw: '2026-06-09T14:20:01.120Z [info]: Starting Jellyseerr version 2.0'
  expect: {event_class: application_lifecycle, activity: other, event_type: application}
- raw: '2026-06-09T14:20:01.120Z started'
  rejected: true
