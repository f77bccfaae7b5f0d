- raw: '{"event_simpleName":"NetworkConnectIP4","aid":"a1","timestamp":"1772445600000","LocalAddressIP4":"192.0.2.7","RemoteAddressIP4":"198.51.100.9","RemotePort":"443","Protocol":"6"}'
  expect:
    event_class: network_activity
    activity: open
    observed_at: '2026-03-02T10:00:00Z'
    src_ip: '192.0.2.7'
    dst_ip: '198.51.100.9'
    dst_port: 443
    protocol: tcp
- raw: '{"event_simpleName":"UserLogonFailed2","aid":"a1","aip":"198.51.100.9","UserName":"ines","RemoteAddressIP4":"192.0.2.7"}'
  expect: {event_class: authentication, activity: logon, user: ines, src_ip: '192.0.2.7', outcome: failure}
- raw: '{"cid":"c1","aid":"a1","ComputerName":"pc1","AgentVersion":"7.1","Time":"1772445600.000"}'
  expect: {event_class: inventory_info, activity: log, event_type: inventory, host: pc1}
- raw: '{"cid":"c1","aid":"a1","page":"home"}'
  rejected: true
- raw: '{"event_simpleName":"ProcessRollup2","aid":"a1","timestamp":"1781014801000","RawProcessId":"44","TargetProcessId":"9001","ImageFileName":"/bin/id","CommandLine":"id -u","ParentBaseFileName":"sh"}'
  expect: {event_class: process_activity, activity: launch, pid: 44, process_uid: "9001", parent_process: sh}
- raw: '{"event_simpleName":"UserLogonFailed2","aid":"a1","timestamp":"1781014801000","UserName":"ines","LogonType":"3"}'
  expect: {event_class: authentication, activity: logon, outcome: failure, logon_type: 3}
- raw: '{"event_simpleName":"PdfFileWritten","aid":"a1","timestamp":"1781014801000","TargetFileName":"/tmp/a.pdf"}'
  expect: {event_class: file_activity, activity: create, file_path: /tmp/a.pdf}
- raw: '{"event_simpleName":"DnsRequest","aid":"a1","timestamp":"1781014801000","DomainName":"example.com","RequestType":"28"}'
  expect: {event_class: dns_activity, dns_type: AAAA}
