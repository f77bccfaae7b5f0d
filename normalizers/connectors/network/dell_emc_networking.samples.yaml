- raw: '<189> Jun  9 14:20:01 sw1-1 CMDLOGGER[emWeb]: cmd_logger_api.c(83) 7 %% NOTE CLI:192.0.2.7:ines:show version'
  expect: {user: ines, src_ip: 192.0.2.7,
    event_class: api_activity, activity: other, command_line: show version}
- raw: 'cmd_logger_api.c(83) started'
  rejected: true
- raw: 'CMDLOGGER[emWeb]: cmd_logger_api.c(83) 41 %% NOTE CLI:192.0.2.7:ines:User ines logged in'
  expect: {event_class: authentication, activity: logon, outcome: success, user: ines, src_ip: 192.0.2.7, command_line: User ines logged in}
- raw: '<189> Jun  9 14:20:01 sw1-1 TRAPMGR[trapTask]: traputil.c(740) 9 %% NOTE Fan 2 is working'
  expect: {event_class: application_lifecycle, activity: other, message: 'Fan 2 is working'}
