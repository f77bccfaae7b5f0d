- raw: 'Jun  9 14:20:01 ap dropbear[9]: Password auth succeeded for ''ines'' from 2001:db8::5:50412'
  expect: {user: ines, src_ip: "2001:db8::5", src_port: 50412, outcome: success, event_class: authentication, activity: logon,
    vendor: Dropbear, product: Dropbear, auth_method: password}
- raw: 'Bad password attempt for ''a'' from 203.0.113.66:1'' from 192.0.2.7:50412'
  expect: {src_ip: 192.0.2.7, outcome: failure, event_class: authentication, activity: logon}
- raw: 'Exit through the gift shop'
  rejected: true
- raw: 'Jun  9 14:20:01 gw dropbear[9]: Child connection from 192.0.2.7:50412'
  expect: {event_class: ssh_activity, activity: open}
