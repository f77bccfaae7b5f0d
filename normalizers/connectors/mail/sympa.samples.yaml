- raw: 'Jun  9 14:20:01 lists wwsympa[71]: info main::do_review() [robot example.com] [session 1] [client 192.0.2.7] [user ines@example.com] [list staff]'
  expect: {event_class: web_resources_activity, activity: other, src_ip: 192.0.2.7, user: ines@example.com, action: review, entity_id: staff}
- raw: 'err main::do_login() [robot example.com] [client 192.0.2.7] Authentication failed'
  expect: {event_class: authentication, activity: logon, outcome: failure}
- raw: 'info started'
  rejected: true
- raw: 'Jun  9 14:20:01 box sympa_msg[9]: Reloading the lists'
  expect: {event_class: application_lifecycle, activity: other}
