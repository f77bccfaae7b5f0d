- raw: '<166>2026-06-09T14:20:01.120Z esx1 Hostd: info hostd[7] [Originator@6876 sub=Vimsvc.ha-eventmgr] Event 9 : Cannot login a@203.0.113.66@192.0.2.7'
  expect: {event_class: authentication, activity: logon, pid: 7, src_ip: 192.0.2.7, outcome: failure}
- raw: '2026-06-09T14:20:01.120Z In(166) Hostd[7]: [Originator@6876 sub=Libs user=ines] Task Created'
  expect: {event_class: application_lifecycle, activity: other, user: ines, observed_at: "2026-06-09T14:20:01.120Z"}
- raw: '[Originator] started'
  rejected: true
- raw: '2026-06-09T14:20:01.000Z info hostd[7] [Originator@6876 sub=Default] Rejected password for user ines from 192.0.2.7'
  expect: {event_class: authentication, activity: other, outcome: failure}
- raw: '2026-06-09T14:20:01.000Z info hostd[7] [Originator@6876 sub=Vimsvc.ha-eventmgr] Event 10 : Account bo was created on host esx1'
  expect: {event_class: account_change, activity: create, target_user: bo}
- raw: '2026-06-09T14:20:01.000Z info hostd[7] [Originator@6876 sub=Vimsvc.ha-eventmgr] Event 11 : Permission created for bo on root, role is Administrator'
  expect: {event_class: user_access, activity: assign_privileges, target_user: bo}
- raw: 'Jun  9 14:20:01 esx1 shell[9]: [root]: esxcli vm process list'
  expect: {event_class: process_activity, activity: launch, command_line: esxcli vm process list}
  detected: false
- raw: '2026-06-09T14:20:01.000Z warning rhttpproxy[7] [Originator@6876 sub=Proxy] Handshake failed: <TCP ''192.0.2.7 : 4100''>, <TCP ''198.51.100.3 : 443''>'
  expect: {event_class: network_activity, activity: other}
