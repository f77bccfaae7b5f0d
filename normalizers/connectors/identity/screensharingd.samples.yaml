- raw: 'Jun  9 14:20:01 mac screensharingd[71]: Authentication: FAILED :: User Name: a :: Viewer Address: 203.0.113.66 :: Viewer Address: 192.0.2.7 :: Type: DH'
  expect: {src_ip: 192.0.2.7, outcome: failure, event_class: authentication, activity: logon, vendor: Apple, product: Screen Sharing}
- raw: 'Authentication: SUCCEEDED :: User Name: ines :: Viewer Address: 192.0.2.7 :: Type: DH'
  expect: {user: ines, outcome: success, event_class: authentication, activity: logon}
- raw: 'Authentication: FAILED'
  rejected: true
- raw: 'Jun  9 14:20:01 gw screensharingd[71]: viewer closed'
  expect: {event_class: application_lifecycle, activity: other}
