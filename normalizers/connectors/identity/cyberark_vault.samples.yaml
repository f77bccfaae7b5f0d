- raw: 'CEF:0|Cyber-Ark|Vault|14.0|4|User Authentication Failure|7|suser=ines shost=192.0.2.7'
  expect: {user: ines, src_ip: 192.0.2.7, outcome: failure, event_class: authentication, activity: logon, vendor: CyberArk,
    product: Vault, event_code: 4, src_host: 192.0.2.7}
- raw: '{"syslog":{"audit_record":{"MessageID":"300","Desc":"PSM Connect","Severity":"Info","Issuer":"ines","Station":"192.0.2.1","ExtraDetails":"DstHost=192.0.2.9;Protocol=SSH;SrcHost=192.0.2.7;"}}}'
  expect: {user: ines, src_ip: 192.0.2.7, dst_ip: 192.0.2.9, event_class: authentication, activity: other, event_code: 300,
    application: SSH}
- raw: '{"syslog":{"port":514}}'
  rejected: true
