- raw: '14:20:01.120 [http-nio-8080-exec-1] WARN  o.a.g.r.auth.AuthenticationService - Authentication attempt from [203.0.113.66, 192.0.2.7, 10.0.0.3] for user "a from 203.0.113.66" failed.'
  expect: {src_ip: 192.0.2.7, outcome: failure, event_class: authentication, activity: logon, vendor: Apache, product: Guacamole}
- raw: '2026-06-09 14:20:01,120 [main] INFO  o.a.g.tunnel.TunnelRequestService - User "ines" connected to connection "4".'
  expect: {user: ines, action: connect, entity_id: "4", event_class: network_activity, activity: open}
- raw: 'Authentication attempt failed'
  rejected: true
- raw: 'Jun  9 14:20:01 gw guacd[9]: Listening on host 127.0.0.1, port 4822'
  expect: {event_class: application_lifecycle, activity: other}
