- raw: 'Event|4657|LOG_INFO|AMM|-|User ines logged in from 192.0.2.7 through SSH session.'
  expect: {user: ines, outcome: success,
    event_class: authentication, activity: logon, event_code: 4657}
- raw: '<522008> <4001> <NOTI> <mc1 192.0.2.2>  User Authentication Successful: username=ines MAC=00:00:5e:00:53:01 IP=192.0.2.7 role=staff'
  expect: {user: ines, src_ip: 192.0.2.7, host: mc1,
    event_class: authentication, activity: logon, event_code: 522008}
- raw: 'auth: ST1-CMDR: Invalid user name/password on SSH session User ''ines'' is trying to login from 192.0.2.7'
  expect: {src_ip: 192.0.2.7, outcome: failure,
    event_class: authentication, activity: logon}
- raw: 'Event|started'
  rejected: true
- raw: 'intfd[41]: Event|404|LOG_INFO|AMM|1/1|Link status for interface 1/1/7 is down'
  expect: {event_class: network_activity, activity: other, event_code: 404, src_interface: '1/1/7'}
- raw: 'fand[52]: Event|204|LOG_WARN|AMM|1/1|Fan tray 2 was removed'
  expect: {event_class: application_lifecycle, activity: other, event_code: 204}
