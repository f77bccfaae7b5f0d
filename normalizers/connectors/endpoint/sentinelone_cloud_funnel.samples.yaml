- raw: '{"event.time":1772445600000,"event.type":"DNS Resolved","event.category":"dns","endpoint.name":"pc1","src.process.user":"CORP\\ines","event.dns.request":"type:  1 www.example.com"}'
  expect: {event_class: dns_activity, activity: query, observed_at: '2026-03-02T10:00:00Z', event_type: dns, host: pc1, user: ines, domain: www.example.com}
- raw: '{"event.type":"Login","endpoint.name":"pc1","event.login.userName":"omar","event.login.loginIsSuccessful":false,"src.endpoint.ip.address":"192.0.2.7"}'
  expect: {event_class: authentication, activity: logon, user: omar, src_ip: '192.0.2.7', outcome: failure}
- raw: '{"event.type":"Login","user":"omar"}'
  rejected: true
- raw: '{"event.type":"Process Creation","endpoint.name":"till","src.process.pid":3,"src.process.image.path":"/bin/sh","tgt.process.pid":9,"tgt.process.cmdline":"id -u"}'
  expect: {event_class: process_activity, activity: launch, pid: 9, parent_pid: 3, parent_process: /bin/sh, command_line: id -u}
- raw: '{"event.type":"Login","endpoint.name":"till","event.login.userName":"ines","event.login.loginIsSuccessful":false}'
  expect: {event_class: authentication, activity: logon, outcome: failure}
- raw: '{"event.type":"File Rename","endpoint.name":"till","tgt.file.path":"/tmp/a"}'
  expect: {event_class: file_activity, activity: rename, file_path: /tmp/a}
