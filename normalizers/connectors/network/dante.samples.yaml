- raw: 'Jun  9 14:20:01 gw danted[7]: info: block(1): tcp/accept ]: 2001:db8::5.50412 2001:db8::1.1080: error after reading 9 bytes in 0 seconds: system password authentication failed for user "ines"'
  expect: {src_ip: "2001:db8::5", dst_port: 1080, user: ines, outcome: failure,
    event_class: network_activity, activity: refuse, disposition: blocked, rule_id: 1}
- raw: 'info: block this'
  rejected: true
- raw: 'Jun  9 14:20:01 gw danted[7]: info: Dante/server[1/1] v1.4.3 running'
  expect: {event_class: application_lifecycle, activity: other}
