- raw: 'AuthReject ps1 [09/Jun/2026:16:20:01 +0200] "192.0.2.7 uid=ines,o=corp" "web GET /a" [] [0] [] []'
  expect: {user: ines, src_ip: 192.0.2.7, outcome: failure, event_class: authentication, activity: logon, vendor: Broadcom,
    product: SiteMinder}
- raw: 'AuthReject ps1 ines'
  rejected: true
- raw: 'AzAccept ps1 [09/Jun/2026:16:20:01 +0200] "192.0.2.7 uid=ines,o=corp" "web GET /a" [] [0] [] []'
  expect: {user: ines, outcome: success, event_class: http_activity, activity: get}
