- raw: 'Jun  9 14:20:01 mx1 mgd[7]: UI_CMDLINE_READ_LINE: User ''ines'', command ''show route '''
  expect: {event_type: ui_cmdline_read_line, user: ines,
    event_class: api_activity, activity: other, event_code: UI_CMDLINE_READ_LINE, command_line: 'show route '}
- raw: 'SSHD_LOGIN_FAILED: Login failed for user ''a'' from host ''203.0.113.66'' from host ''192.0.2.7'''
  expect: {src_ip: 192.0.2.7, outcome: failure,
    event_class: authentication, activity: logon, event_code: SSHD_LOGIN_FAILED}
- raw: 'FW: ge-0/0/1.0   D udp 203.0.113.5 192.0.2.7  4000   161 (1 packets)'
  expect: {dst_port: 161, outcome: failure,
    event_class: network_activity, activity: refuse, disposition: blocked, src_interface: ge-0/0/1.0}
- raw: 'User ines did something'
  rejected: true
- raw: '<189>Jun  9 14:20:01 mx1 mgd[41]: UI_COMMIT: User ''ines'' requested ''commit'' operation (comment: none)'
  expect: {event_class: entity_management, activity: update, user: ines, event_code: UI_COMMIT}
- raw: '<28>Jun  9 14:20:01 mx1 kmd[52]: KMD_VPN_DOWN_ALARM_USER: VPN branch is down'
  expect: {event_class: tunnel_activity, activity: close, event_code: KMD_VPN_DOWN_ALARM_USER}
- raw: '<78>Jun  9 14:20:01 mx1 cron[63]: (root) CMD (newsyslog)'
  expect: {event_class: process_activity, activity: launch, user: root, command_line: newsyslog}
  detected: false
- raw: '<28>Jun  9 14:20:01 mx1 chassisd[74]: CHASSISD_FAN_FAILURE: Fan 2 stopped'
  expect: {event_class: application_lifecycle, activity: other, event_code: CHASSISD_FAN_FAILURE}
