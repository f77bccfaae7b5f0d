- raw: 'Tue Jun  9 14:20:01 2026 : Auth: (7) Login incorrect (pap: no match): [ines/<via Auth-Type = PAP>] (from client vpn port 0 cli 198.51.100.4)'
  expect: {user: ines, src_ip: 198.51.100.4, outcome: failure, event_class: authentication, activity: logon, vendor: FreeRADIUS,
    product: FreeRADIUS, reason: 'pap: no match', dst_host: vpn}
- raw: '(7) Login incorrect: [a] (from client x port 0 cli 203.0.113.66)] (from client vpn port 0 cli 198.51.100.4)'
  expect: {src_ip: 198.51.100.4, event_class: authentication, activity: logon, dst_host: vpn}
- raw: 'Login OK for ines'
  rejected: true
- raw: 'Jun  9 14:20:01 gw radiusd[9]: Ready to process requests'
  expect: {event_class: application_lifecycle, activity: other}
