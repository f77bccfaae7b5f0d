- raw: 'Timestamp="2026-06-09 14:20:01",NodeId="192.0.2.2",UserOriginator="System",ClientIpAddress="192.0.2.7",TypeDescription="stonegate.admin.login",Result="Fail",ObjectName="ines"'
  expect: {user: ines, outcome: failure,
    event_class: authentication, activity: logon, resource: ines}
- raw: 'Timestamp="2026-06-09 14:20:01",User="ines"'
  rejected: true
- raw: 'Timestamp="2026-06-09 14:20:01",NodeId="192.0.2.2",UserOriginator="ines",TypeDescription="stonegate.object.update",Result="Success",ObjectName="Branch policy"'
  expect: {event_class: entity_management, activity: update, outcome: success, user: ines, resource: Branch policy}
- raw: 'Timestamp="2026-06-09 14:20:01",NodeId="192.0.2.1",Action="Deny",Src="203.0.113.9",Dst="192.0.2.80"'
  expect: {event_class: network_activity, activity: refuse, outcome: failure, src_ip: 203.0.113.9, disposition: blocked}
- raw: 'Timestamp="2026-06-09 14:20:01",NodeId="192.0.2.2",InfoMsg="Backup finished"'
  expect: {event_class: application_lifecycle, activity: other}
