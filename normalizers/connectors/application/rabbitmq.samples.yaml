- raw: '2026-06-09 14:20:01.120000+00:00 [info] <0.9.0> accepting AMQP connection <0.9.0> (192.0.2.7:50412 -> 192.0.2.1:5672)'
  expect: {event_class: network_activity, activity: open, src_ip: 192.0.2.7, dst_port: 5672, action: connect}
- raw: '2026-06-09 14:20:01.120 [warning] <0.9.0> HTTP access denied: user ''ines'' - invalid credentials'
  expect: {event_class: authentication, activity: logon, user: ines, outcome: failure}
- raw: '2026-06-09 14:20:01 [info] ready'
  rejected: true
- raw: '2026-06-09 14:20:01.000000+00:00 [info] <0.9.0> Created user ''bo'''
  expect: {event_class: account_change, activity: create, target_user: bo}
- raw: '2026-06-09 14:20:01.000000+00:00 [info] <0.9.0> Successfully set permissions for user ''bo'' in virtual host ''/'''
  expect: {event_class: user_access, activity: assign_privileges}
- raw: '2026-06-09 14:20:01.120000+00:00 [info] <0.9.0> Cache cleared'
  expect: {event_class: application_lifecycle, activity: other, outcome: ""}
