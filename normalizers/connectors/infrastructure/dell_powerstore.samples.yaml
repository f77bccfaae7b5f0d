- raw: '<110>Jun  9 14:20:02 ps1 [7]: 2026-06-09T14:20:01 ps1 PS01 7@ABC Authentication [PowerStore_audit_event@1139 id="1" user="ines" action="None" client_ip="192.0.2.7" status="failed"] Login failed.'
  expect: {event_class: authentication, activity: logon, user: ines, src_ip: 192.0.2.7, outcome: failure}
- raw: '[PowerStore_audit_event@1139]'
  rejected: true
- raw: '2026-06-09T14:20:01 ps1 c1 o1 Config [PowerStore_audit_event@1139 user="ines" resource_type="volume" action="delete" status="success"] Volume deleted.'
  expect: {event_class: entity_management, activity: delete, resource_type: volume}
- raw: '<110>Jun  9 14:20:01 ps1 [7]: 2026-06-09T14:20:01 ps1 PS01 7@ABC Service [PowerStore_audit_event@1139 id="2" user="service" action="not applicable" status="success"] Collected support materials.'
  expect: {event_class: application_lifecycle, activity: other, user: service}
