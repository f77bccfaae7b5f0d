- raw: '"2" "3" "Lab" "example.com" "DCSync" "critical" "pc1" "192.0.2.7" "dc1" "192.0.2.1" "user"="ines"'
  expect: {event_type: attack, action: DCSync, src_ip: 192.0.2.7, user: ines, severity: critical, event_class: detection_finding,
    activity: create, vendor: Tenable, product: Identity Exposure, src_host: pc1, finding_title: DCSync}
- raw: '"0" "3" "Lab" "example.com" "C-SLEEPING-ACCOUNTS" "medium" "CN=ines" "7" "1" "R-SLEEPING" "9"'
  expect: {event_type: deviance, entity_id: CN=ines, event_class: compliance_finding, activity: create, reason: R-SLEEPING,
    resource: 'CN=ines', finding_title: C-SLEEPING-ACCOUNTS, finding_id: 7}
- raw: '"1" "2" "three"'
  rejected: true
- raw: 'Jun  9 14:20:01 gw tenable.ad[9]: "1" "3" "Lab" "example.com" "CN=ines" "7" "Member added" "member"="tomas"'
  expect: {event_class: entity_management, activity: update, resource: 'CN=ines'}
