- raw: '{"time":1781014801,"source":"FTP_LOGIN_ATTEMPT","event":{"device":"honeypot","client":{"ip":"192.0.2.7"},"user":{"name":"ines"}}}'
  expect: {event_type: ftp_login_attempt, src_ip: 192.0.2.7, user: ines, event_class: authentication, activity: logon,
    vendor: NeroSwarm, product: Honeypot}
- raw: '{"source":"NTP","event":{"device":"honeypot","protocol_name":"UDP"}}'
  expect: {protocol: udp, event_class: network_activity, activity: other}
- raw: '{"source":"door","event":{"device":"reader"}}'
  rejected: true
- raw: '{"time":1781014801,"source":"HTTP_GET","event":{"device":"honeypot","http":{"request":{"method":"GET"}}}}'
  expect: {event_class: http_activity, activity: get}
