- raw: 'Jun  9 14:20:01 mx imapd[9]: Login failed user=ines auth=ines host=[192.0.2.7]'
  expect: {event_class: authentication, activity: logon, user: ines, src_ip: 192.0.2.7, outcome: failure}
- raw: 'Jun  9 14:20:01 mx ipop3d[9]: Login user=ines host=pc.example.org [192.0.2.7] nmsgs=0/0'
  expect: {event_class: authentication, activity: logon, user: ines, outcome: success}
- raw: 'Login failed twice'
  rejected: true
- raw: 'Jun  9 14:20:01 mx ipop3d[9]: pop3 service init from 192.0.2.7'
  expect: {event_class: network_activity, activity: other}
- raw: 'Jun  9 14:20:01 mx ipop3d[9]: Cache cleared'
  expect: {event_class: application_lifecycle, activity: other, outcome: ""}
