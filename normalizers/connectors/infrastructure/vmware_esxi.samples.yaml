- raw: '<166>2026-06-09T14:20:01.120Z esx1 Hostd: info hostd[7] [Originator@6876 sub=Vimsvc.ha-eventmgr] Event 9 : Cannot login a@203.0.113.66@192.0.2.7'
  expect: {event_class: authentication, activity: logon, pid: 7, src_ip: 192.0.2.7, outcome: failure}
- raw: '2026-06-09T14:20:01.120Z In(166) Hostd[7]: [Originator@6876 sub=Libs user=ines] Task Created'
  expect: {event_class: application_lifecycle, activity: other, user: ines, observed_at: "2026-06-09T14:20:01.120Z"}
- raw: '[Originator] started'
  rejected: true
