- raw: '{"Summary":{"Subject":{"Name":"x.exe"},"Verdict":{"Severity":"5"},"Src IP":"192.0.2.7"}}'
  expect: {file_name: x.exe, severity: critical, src_ip: 192.0.2.7, event_class: detection_finding, activity: create,
    vendor: Trellix, product: Intelligent Sandbox}
- raw: '{"MsgId":"m1","Action":"Session Login","User":"ines","Client":"192.0.2.7","Result":"Failure"}'
  expect: {user: ines, outcome: failure, event_class: authentication, activity: logon}
- raw: '{"Summary":"sunny"}'
  rejected: true
- raw: '{"Action":"Modify analyzer profile","User":"ines","UserID":"7","Client":"192.0.2.7"}'
  expect: {user: ines, event_class: entity_management, activity: update}
