- raw: 'CEF:0|Netwrix|Logon Activity|1.0|Failed Logon|Failed Logon|0|shost=dc1 cat=Logon suser=ines'
  expect: {user: ines, host: dc1, outcome: failure, event_class: authentication, activity: logon, vendor: Netwrix, product: Auditor,
    event_code: Failed Logon, resource_type: Logon, src_host: dc1}
- raw: 'CEF:0|Netwrix|File Servers|1.0|Removed|Removed File|0|cat=File filePath=a.txt'
  expect: {file_name: a.txt, outcome: success, event_class: entity_management, activity: delete, event_code: Removed,
    file_path: a.txt, resource: a.txt, resource_type: File}
- raw: 'CEF:0|Larkspur|Gate|1|1|Alert|5|src=192.0.2.7'
  rejected: true
