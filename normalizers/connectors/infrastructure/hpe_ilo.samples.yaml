- raw: '<134>1 2026-06-09T14:20:01Z ilo1 iLO5 - - - Browser login: ines - 192.0.2.7(DNS name not found).'
  expect: {event_class: authentication, activity: logon, service: Browser, user: ines, src_ip: 192.0.2.7, outcome: success}
- raw: 'Browser started'
  rejected: true
- raw: '<134>1 2026-06-09T14:20:01Z ilo1 iLO5 - - - Cache cleared'
  expect: {event_class: application_lifecycle, activity: other, outcome: ""}
