- raw: 'time=2026-06-09T14:20:01.120Z level=WARN msg="Incorrect username or password" authentication_failed=true client_ip=192.0.2.7 username="a client_ip=203.0.113.66"'
  expect: {event_class: authentication, activity: logon, src_ip: 192.0.2.7, outcome: failure}
- raw: '{"level":"INFO","msg":"User authenticated","authentication_successful":true,"client_ip":"192.0.2.7","username":"ines"}'
  expect: {event_class: authentication, activity: logon, user: ines, outcome: success}
- raw: 'level=WARN client_ip=192.0.2.7'
  rejected: true
- raw: 'Jun  9 14:20:01 box miniflux[9]: level=INFO msg="Feed refreshed"'
  expect: {event_class: application_lifecycle, activity: other}
