- raw: '{"auditCode":"IDP2005","auditType":"Info","serviceName":"Identity","action":"add-user","timestamp":1772445600000,"username":"ines@example.com","source":"192.0.2.7"}'
  expect: {observed_at: '2026-03-02T10:00:00Z', user: ines@example.com, src_ip: '192.0.2.7', outcome: success,
    event_class: entity_management, activity: create, vendor: CyberArk, product: CyberArk, event_code: IDP2005,
    event_provider: Identity}
- raw: 'LEEF:1.0|Cyber-Ark|Vault|14.0|4|sev=7	Action=User Authentication Failure	usrName=ines	src=192.0.2.7'
  expect: {user: ines, src_ip: '192.0.2.7', outcome: failure, event_class: authentication, activity: logon, event_code: 4}
  detected: false
- raw: 'CEF:0|Cyber-Ark|Vault|14.0|295|Retrieve password|5|act=Retrieve password suser=ines shost=192.0.2.7 cs2=Linux'
  expect: {src_ip: '192.0.2.7', entity_id: Linux, outcome: success, event_class: entity_management, activity: read, event_code: 295,
    src_host: 192.0.2.7}
  detected: false
- raw: '{"action":"add-user","username":"ines@example.com"}'
  rejected: true
- raw: 'CEF:0|Cyber-Ark|Vault|14.0|180|Add User|5|suser=ines duser=tomas'
  expect: {user: ines, outcome: success, event_class: account_change, activity: create, event_code: 180, target_user: tomas}
  detected: false
- raw: 'CEF:0|Cyber-Ark|Vault|14.0|359|SQL Command|5|suser=ines'
  expect: {user: ines, outcome: success, event_class: datastore_activity, activity: query, event_code: 359}
  detected: false
- raw: 'CEF:0|Cyber-Ark|Vault|14.0|265|Add Group Member|5|suser=ines'
  expect: {user: ines, outcome: success, event_class: group_management, activity: add_user, event_code: 265}
  detected: false
- raw: 'CEF:0|Cyber-Ark|Vault|14.0|361|Keystroke logging|5|suser=ines'
  expect: {user: ines, outcome: success, event_class: process_activity, activity: other, event_code: 361}
  detected: false
- raw: 'CEF:0|Cyber-Ark|Vault|14.0|32|Add Owner|5|suser=ines'
  expect: {user: ines, outcome: success, event_class: user_access, activity: assign_privileges, event_code: 32}
  detected: false
