- raw: '[09/Jun/2026 14:20:01] IMAP: Invalid password for user ines@example.com. Attempt from IP address 192.0.2.7.'
  expect: {event_class: authentication, activity: logon, user: ines@example.com, src_ip: 192.0.2.7, outcome: failure}
- raw: '[09/Jun/2026 14:20:01] Attempt to deliver to unknown recipient <a, IP address 203.0.113.66>, from <>, IP address 192.0.2.7'
  expect: {event_class: email_activity, activity: receive, disposition: rejected, src_ip: 192.0.2.7, action: reject}
- raw: '[09/Jun/2026:14:20:01 +0000] SMTP: up'
  rejected: true
- raw: '[09/Jun/2026 14:20:01] Cache cleared'
  expect: {event_class: application_lifecycle, activity: other, outcome: ""}
  detected: false
