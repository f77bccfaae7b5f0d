title: IBM i
about: Audit journal, history log and database change events in CEF.
set: {vendor: IBM, product: IBM i}
formats:
  - use: cef
    require: [deviceVendor=IBM, deviceProduct=IBM i]
    map: {host: shost, action: [act, reason], file_name: objName}
    rules:
      - continue: true
        map:
          event_code: name
          activity:
            from: [name, deviceEventClassId]
            values: {
              T-PW|CPF2234|CPF1397: authentication.logon, CPF1393: account_change.disable, T-CP: account_change.other, T-CD|CPF1124: process_activity.launch,
              CPF1164|CPC1126: process_activity.terminate, T-JS: process_activity.other, T-PS: process_activity.set_user_id, T-CO: entity_management.create,
              T-DO: entity_management.delete, T-ZR: entity_management.read, T-ZC|T-CA|T-OW|T-SV: entity_management.update, T-OM: entity_management.move,
              TCP2617: network_activity.close, DB2MON: datastore_activity.other, QSYS-QAUDJRN: entity_management.other}
            default: application_lifecycle.other
      - {when: name=CPF2234|CPF1397, set: {outcome: failure}, continue: true}
      - {from: sproc, match: '(?P<$pid>\d{6})/', continue: true}
      - {when: 'name~T-(?:AF|PW)$', set: {outcome: failure}}
      - match: '(?:User|Utilisateur|L''utilisateur) [^ ,]++,? (?:from )?client %{IP:src_ip}'
