- raw: '{"time":"2026-03-02T10:00:00Z","category":"WindowsEventLogsTable","properties":{"Channel":"Security","EventId":4625,"RawXml":"<Event><System><EventID>4625</EventID><Channel>Security</Channel><Keywords>0x8010000000000000</Keywords><Computer>vm1</Computer></System><EventData><Data Name=''TargetUserName''>ines</Data><Data Name=''IpAddress''>192.0.2.7</Data></EventData></Event>"}}'
  expect: {observed_at: '2026-03-02T10:00:00Z', host: vm1, user: ines, src_ip: '192.0.2.7', outcome: failure, vendor: Microsoft,
    product: Windows, event_code: 4625, cloud_provider: azure}
- raw: '{"time":"2026-03-02T10:00:00Z","category":"WindowsEventLogsTable","level":"Error","properties":{"RoleInstance":"vm1","Description":"Disk failed"}}'
  expect: {host: vm1, severity: high}
- raw: '{"time":"2026-03-02T10:00:00Z","category":"PerformanceCounters","properties":{}}'
  rejected: true
