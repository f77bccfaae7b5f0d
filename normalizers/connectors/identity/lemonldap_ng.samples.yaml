- raw: 'Jun  9 14:20:01 sso LLNG[71]: [warn] Bad password for a (203.0.113.66) (192.0.2.7)'
  expect: {src_ip: 192.0.2.7, outcome: failure, event_class: authentication, activity: logon, vendor: OW2, product: 'LemonLDAP::NG'}
- raw: '[Tue Jun  9 14:20:01 2026] [LLNG:71] [notice] Session granted for ines by LDAP (192.0.2.7)'
  expect: {user: ines, outcome: success, event_class: authentication, activity: logon}
- raw: '[warn] started'
  rejected: true
- raw: 'Jun  9 14:20:01 gw LLNG[71]: [info] Configuration loaded'
  expect: {event_class: application_lifecycle, activity: other}
