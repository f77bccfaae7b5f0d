- raw: 'CEF:0|IBM|IBM i|7.5|QSYS-QAUDJRN|T-PW|High|reason=Invalid password suser=INES shost=SYS1 src=192.0.2.7'
  expect: {event_class: authentication, activity: logon, user: INES, host: SYS1, src_ip: 192.0.2.7, outcome: failure}
- raw: 'CEF:0|IBM|IBM i|7.5|QSYS-QHST|CPIAD09|Low|msg=User INES from client 192.0.2.7 connected to job 1/QUSER/QZDASOINIT'
  expect: {event_class: application_lifecycle, activity: other, src_ip: 192.0.2.7}
- raw: 'CEF:0|IBM|Guardium|11|1|Alert|5|src=192.0.2.7'
  rejected: true
- raw: 'CEF:0|IBM|IBM i|7.5|QSYS-QAUDJRN|T-PW|High|suser=INES sproc=000412/QSYS/QINTER'
  expect: {event_class: authentication, activity: logon, outcome: failure, pid: 412}
- raw: 'CEF:0|IBM|IBM i|7.5|QSYS-QAUDJRN|T-CP|Low|suser=INES shost=SYS1'
  expect: {event_class: account_change, activity: other, event_code: T-CP}
- raw: 'CEF:0|IBM|IBM i|7.5|DB2MON|Update|Low|suser=INES shost=SYS1'
  expect: {event_class: datastore_activity, activity: other, event_code: Update}
- raw: 'CEF:0|IBM|IBM i|7.5|QSYS-QAUDJRN|T-DO|Low|suser=INES shost=SYS1'
  expect: {event_class: entity_management, activity: delete, event_code: T-DO}
- raw: 'CEF:0|IBM|IBM i|7.5|QSYS-QHST|TCP2617|Low|suser=INES shost=SYS1'
  expect: {event_class: network_activity, activity: close, event_code: TCP2617}
- raw: 'CEF:0|IBM|IBM i|7.5|QSYS-QAUDJRN|T-CD|Low|suser=INES shost=SYS1'
  expect: {event_class: process_activity, activity: launch, event_code: T-CD}
