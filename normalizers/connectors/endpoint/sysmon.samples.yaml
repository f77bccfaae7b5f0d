- raw: '<Event><System><Provider Name="Microsoft-Windows-Sysmon"/><EventID>1</EventID><TimeCreated SystemTime="2026-06-09T14:20:01Z"/><Computer>pc1</Computer></System><EventData><Data Name="Image">C:\x.exe</Data><Data Name="CommandLine">x.exe /q</Data><Data Name="User">LAB\ines</Data><Data Name="Hashes">MD5=0123456789ABCDEF0123456789ABCDEF,IMPHASH=FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF</Data></EventData></Event>'
  expect: {event_class: process_activity, activity: launch, command_line: x.exe /q, event_type: process, action: process_create, user: 'LAB\ines', process: 'C:\x.exe', message: x.exe /q, file_hash: 0123456789abcdef0123456789abcdef}
- raw: 'Jun  9 14:20:01 web1 sysmon: <Event><System><Provider Name="Linux-Sysmon"/><EventID>3</EventID></System><EventData><Data Name="Protocol">tcp</Data><Data Name="SourceIp">192.0.2.7</Data><Data Name="DestinationIp">2001:db8:0:0:0:0:0:1</Data><Data Name="DestinationPort">443</Data></EventData></Event>'
  expect: {event_class: network_activity, event_type: network, src_ip: 192.0.2.7, dst_ip: "2001:db8::1", dst_port: 443, protocol: tcp}
- raw: "<Event>\n <System>\n  <Provider Name=\"Microsoft-Windows-Sysmon\"/>\n  <EventID>22</EventID>\n </System>\n <EventData>\n  <Data Name=\"QueryName\">Example.com</Data>\n  <Data Name=\"QueryStatus\">9003</Data>\n </EventData>\n</Event>"
  expect: {event_class: dns_activity, activity: query, event_type: dns, domain: example.com, outcome: failure}
- raw: '<Event><System><Provider Name="Larkspur"/><EventID>1</EventID></System></Event>'
  rejected: true
- raw: '<Event><System><Provider Name="Microsoft-Windows-Sysmon"/><EventID>7</EventID></System><EventData><Data Name="ImageLoaded">C:\l.dll</Data><Data Name="Hashes">MD5=ABABABABABABABABABABABABABABABAB,IMPHASH=CDCDCDCDCDCDCDCDCDCDCDCDCDCDCDCD</Data></EventData></Event>'
  expect: {event_class: module_activity, file_path: 'C:\l.dll', file_md5: abababababababababababababababab}
- raw: '<Event><System><Provider Name="Microsoft-Windows-Sysmon"/><EventID>6</EventID></System><EventData><Data Name="ImageLoaded">C:\l.sys</Data></EventData></Event>'
  expect: {event_class: kernel_extension, activity: load}
- raw: '<Event><System><Provider Name="Microsoft-Windows-Sysmon"/><EventID>10</EventID></System><EventData><Data Name="SourceProcessId">5</Data><Data Name="TargetImage">C:\lsass.exe</Data></EventData></Event>'
  expect: {activity: open, pid: 5, target_process: 'C:\lsass.exe'}
- raw: '<Event><System><Provider Name="Microsoft-Windows-Sysmon"/><EventID>11</EventID></System><EventData><Data Name="TargetFilename">C:\l.txt</Data></EventData></Event>'
  expect: {event_class: file_activity, activity: create}
- raw: '<Event><System><Provider Name="Microsoft-Windows-Sysmon"/><EventID>12</EventID></System><EventData><Data Name="EventType">DeleteKey</Data><Data Name="TargetObject">HKLM\Lark</Data></EventData></Event>'
  expect: {event_class: registry_key_activity, activity: delete, registry_path: 'HKLM\Lark'}
- raw: '<Event><System><Provider Name="Microsoft-Windows-Sysmon"/><EventID>22</EventID></System><EventData><Data Name="QueryStatus">0</Data><Data Name="QueryResults">type:  5 edge.example.net;::ffff:192.0.2.9;</Data></EventData></Event>'
  expect: {event_class: dns_activity, activity: query, dns_rcode: NOERROR, dns_answers.0: edge.example.net, dns_answers.1: 192.0.2.9}
