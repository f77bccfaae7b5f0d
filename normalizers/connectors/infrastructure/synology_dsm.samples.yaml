- raw: 'Jun  9 14:20:01 nas synoscgi_SYNO.API.Auth_6_login[71]: pam_unix(webui:auth): authentication failure; logname= uid=0 euid=0 tty= ruser= rhost=192.0.2.7  user=ines'
  expect: {event_class: authentication, activity: logon, service: webui, user: ines, src_ip: 192.0.2.7, outcome: failure}
- raw: 'Jun  9 14:20:01 nas Connection: User [ines] from [192.0.2.7] signed in to [DSM] successfully via [password].'
  expect: {event_class: authentication, activity: logon, user: ines, outcome: success}
- raw: 'User ines signed in'
  rejected: true
- raw: 'Jun  9 14:20:01 nas WinFileService: Event: delete, Path: /docs/a.txt, File/Folder: File, Size: 9 Bytes, User: ines, IP: 192.0.2.7'
  expect: {event_class: file_hosting, activity: delete}
- raw: 'Jun  9 14:20:01 nas synoscgi: Host [192.0.2.7] was blocked via [SSH].'
  expect: {event_class: network_activity, activity: refuse}
- raw: 'Jun  9 14:20:01 nas synoscgi_SYNO.API.Auth_6_login[71]: Cache cleared'
  expect: {event_class: application_lifecycle, activity: other, outcome: ""}
  detected: false
