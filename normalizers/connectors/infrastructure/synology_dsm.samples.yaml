- raw: 'Jun  9 14:20:01 nas synoscgi_SYNO.API.Auth_6_login[71]: pam_unix(webui:auth): authentication failure; logname= uid=0 euid=0 tty= ruser= rhost=192.0.2.7  user=ines'
  expect: {event_class: authentication, activity: logon, service: webui, user: ines, src_ip: 192.0.2.7, outcome: failure}
- raw: 'Jun  9 14:20:01 nas Connection: User [ines] from [192.0.2.7] signed in to [DSM] successfully via [password].'
  expect: {event_class: authentication, activity: logon, user: ines, outcome: success}
- raw: 'User ines signed in'
  rejected: true
