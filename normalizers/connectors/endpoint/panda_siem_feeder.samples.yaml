- raw: "LEEF:1.0|Panda Security|paps|3.0|exec|usrName=ines\tOp=Exec\tChildPath=TEMP\\x.exe\tAction=Block"
  expect: {event_class: process_activity, activity: launch, disposition: blocked, event_type: exec, user: ines, outcome: failure}
- raw: 'CEF:1|Panda Security|paps|3.0|socket|socket|1|MachineName=pc1 MachineIP=192.0.2.7'
  expect: {event_class: network_activity, activity: open, host: pc1, src_ip: 192.0.2.7}
- raw: 'CEF:0|Larkspur|Gate|1|1|Alert|5|src=192.0.2.7'
  rejected: true
- raw: "LEEF:1.0|Panda Security|paps|3.0|alertmalware|usrName=ines\tMWName=Sample"
  expect: {event_class: detection_finding, activity: create, malware: Sample}
- raw: "LEEF:1.0|Panda Security|paps|3.0|dnsops|usrName=ines\tMUID=m7"
  expect: {event_class: dns_activity, activity: query, host_id: m7}
- raw: "LEEF:1.0|Panda Security|paps|3.0|createpe|usrName=ines\tChildPath=a.exe"
  expect: {event_class: file_activity, activity: create, file_name: a.exe}
- raw: "LEEF:1.0|Panda Security|paps|3.0|urldownload|usrName=ines\tURL=http://example.net/a"
  expect: {event_class: http_activity, activity: get, url: 'http://example.net/a'}
- raw: "LEEF:1.0|Panda Security|paps|3.0|loadlib|usrName=ines\tChildPath=a.dll"
  expect: {event_class: module_activity, activity: load, file_name: a.dll}
- raw: "LEEF:1.0|Panda Security|paps|3.0|registryc|usrName=ines\tRegKey=Run"
  expect: {event_class: registry_key_activity, activity: create, registry_path: Run}
