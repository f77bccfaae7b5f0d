- raw: '<46> Jun  9 14:20:01 192.0.2.2 03362 auth:  User ''ines'' logged in from 192.0.2.7 to SSH session'
  expect: {user: ines, outcome: success,
    event_class: authentication, activity: logon, event_code: '03362'}
- raw: '%%10SHELL/6/SHELL_CMD: -Line=vty0-IPAddr=192.0.2.7-User=ines; Command is display version'
  expect: {user: ines, src_ip: 192.0.2.7,
    event_class: api_activity, activity: other, event_code: SHELL_CMD, command_line: display version}
- raw: '03362 logged in'
  rejected: true
- raw: '00077 ports: port 7 is now off-line'
  expect: {event_class: network_activity, activity: other, event_code: '00077', src_interface: 7}
- raw: '00854 dhcp-snoop: Server packet received on untrusted port 7 dropped'
  expect: {event_class: dhcp_activity, activity: other, event_code: '00854'}
- raw: '00413 sntp: Updated time by 3 seconds'
  expect: {event_class: ntp_activity, activity: other, event_code: '00413'}
- raw: '00066 system: System Booted'
  expect: {event_class: application_lifecycle, activity: other, event_code: '00066'}
