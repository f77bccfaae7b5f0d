- raw: '(W) 2026-06-09T14:20:01 - WebAPI login failure. Reason: invalid credentials, attempt count: 1, IP: ::ffff:192.0.2.7, username: a, IP: 203.0.113.66'
  expect: {event_class: authentication, activity: logon, src_ip: 192.0.2.7, outcome: failure}
- raw: '(N) 2026-06-09T14:20:01 - WebAPI login success. IP: 192.0.2.7'
  expect: {event_class: authentication, activity: logon, outcome: success}
- raw: '(N) started'
  rejected: true
- raw: '(W) 2026-06-09T14:20:01 - Cache cleared'
  expect: {event_class: application_lifecycle, activity: other, outcome: ""}
