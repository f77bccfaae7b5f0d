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
- raw: '{"event.category":"indicators","event.type":"Behavioral Indicators","endpoint.name":"pc1","indicator.name":"OddParent"}'
  expect: {event_class: detection_finding, activity: create, finding_title: OddParent}
- raw: '{"event.category":"url","event.type":"GET","endpoint.name":"pc1","url.address":"https://example.net/"}'
  expect: {event_class: http_activity, activity: get, url: 'https://example.net/'}
- raw: '{"event.category":"driver","event.type":"Driver Load","endpoint.name":"pc1","driver.serviceName":"flt"}'
  expect: {event_class: kernel_extension, activity: load, service: flt}
- raw: '{"event.category":"module","event.type":"Module Load","endpoint.name":"pc1","module.path":"a.dll"}'
  expect: {event_class: module_activity, activity: load, file_path: a.dll}
- raw: '{"event.category":"ip","event.type":"IP Connect","endpoint.name":"pc1","dst.ip.address":"203.0.113.8"}'
  expect: {event_class: network_activity, activity: open, dst_ip: 203.0.113.8}
- raw: '{"event.category":"registry","event.type":"Registry Key Create","endpoint.name":"pc1","registry.keyPath":"Run"}'
  expect: {event_class: registry_key_activity, activity: create, registry_path: Run}
- raw: '{"event.category":"registry","event.type":"Registry Value Modified","endpoint.name":"pc1","registry.value":"up.exe"}'
  expect: {event_class: registry_value_activity, activity: modify, registry_data: up.exe}
- raw: '{"event.category":"scheduled_task","event.type":"Task Register","endpoint.name":"pc1","task.name":"Nightly"}'
  expect: {event_class: scheduled_job_activity, activity: create, service: Nightly}
