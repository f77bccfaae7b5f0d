- raw: 'Jun  9 14:20:01 gw charon[7]: 05[IKE] <rw|3> IKE_SA rw[3] established between 192.0.2.1[gw]...198.51.100.4[ines]'
  expect: {user: ines, src_ip: 198.51.100.4, action: established,
    event_class: tunnel_activity, activity: open}
- raw: '05[IKE] XAuth authentication of ''a'' successful'' failed'
  expect: {outcome: failure,
    event_class: authentication, activity: logon}
- raw: '05[ABC] ready'
  rejected: true
