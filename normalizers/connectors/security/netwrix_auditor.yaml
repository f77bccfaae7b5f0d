title: Netwrix Auditor
about: Activity records in CEF.
set: {vendor: Netwrix, product: Auditor}
formats:
  - use: cef
    require: deviceVendor=Netwrix
    map:
      host: shost
      action: deviceEventClassId
      outcome: {from: deviceEventClassId, values: {Successful Logon|Added|Modified|Removed|Read|Renamed|Moved|Copied: success}}
      resource: filePath
      resource_type: cat
      activity:
        from: deviceEventClassId
        values:
          Successful Logon|Failed Logon: authentication.logon
          Logoff: authentication.logoff
          Moved: entity_management.move
    rules:
      - {when: $file_name=N/A, set: {file_name: "", file_path: "", resource: ""}, continue: true}
      - {when: 'deviceEventClassId~.*?Failed', set: {outcome: failure, severity: medium}}
rules:
  - use: change_verb
