- raw: "LEEF:1.0|Panda Security|paps|3.0|exec|usrName=ines\tOp=Exec\tChildPath=TEMP\\x.exe\tAction=Block"
  expect: {event_class: process_activity, activity: launch, disposition: blocked, event_type: exec, user: ines, outcome: failure}
- raw: 'CEF:1|Panda Security|paps|3.0|socket|socket|1|MachineName=pc1 MachineIP=192.0.2.7'
  expect: {event_class: network_activity, activity: open, host: pc1, src_ip: 192.0.2.7}
- raw: 'CEF:0|Larkspur|Gate|1|1|Alert|5|src=192.0.2.7'
  rejected: true
