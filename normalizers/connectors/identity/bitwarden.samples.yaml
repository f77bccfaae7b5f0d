- raw: '2026-06-09 14:20:01.120 +00:00 [Warning] Failed login attempt. 192.0.2.7'
  expect: {src_ip: 192.0.2.7, outcome: failure, event_class: authentication, activity: logon, vendor: Bitwarden, product: Bitwarden}
- raw: 'Jun  9 14:20:01 vault Bitwarden-Identity[1]: [Bit.Identity.Validator] Failed login attempt, 2FA invalid. 2001:db8::5'
  expect: {src_ip: "2001:db8::5", event_class: authentication, activity: logon}
- raw: '2026-06-09 14:20:01.120 started'
  rejected: true
- raw: 'Jun  9 14:20:01 gw bitwarden[9]: Application started.'
  expect: {event_class: application_lifecycle, activity: other}
