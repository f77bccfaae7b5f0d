- raw: '{"EventTime":"2026-06-09 14:20:01","Hostname":"dc1","EventType":"AUDIT_SUCCESS","EventID":4624,"SourceName":"Microsoft-Windows-Security-Auditing","SubjectUserName":"DC1$","TargetUserName":"ines","IpAddress":"192.0.2.7","IpPort":"0"}'
  expect: {event_class: authentication, activity: logon, action: login, outcome: success, user: ines, src_ip: 192.0.2.7, src_port: "", host: dc1}
- raw: '{"EventID":22,"SourceName":"Microsoft-Windows-Sysmon","UtcTime":"2026-06-09 14:20:01.500","QueryName":"example.com","AccountName":"SYSTEM"}'
  expect: {event_class: dns_activity, event_type: dns, domain: example.com, user: SYSTEM, observed_at: "2026-06-09T14:20:01.500Z"}
- raw: '{"EventID":7,"Venue":"hall"}'
  rejected: true
