about: What the CyberArk Vault's action codes mean.
map:
  activity:
    from: $event_code
    values:
      4|5|7|300|301|309|378: authentication.logon
      8|302|380: authentication.logoff
      19|20|303: authentication.other
      180: account_change.create
      184: account_change.delete
      24|57|88: account_change.password_change
      31|60: account_change.password_reset
      22|38: account_change.other
      32|33: user_access.assign_privileges
      259: group_management.create
      265: group_management.add_user
      266: group_management.remove_user
      50|294: entity_management.update
      51|295|308|319|428: entity_management.read
      359|360: datastore_activity.query
      344: process_activity.launch
      346: process_activity.terminate
      361|362|411|412: process_activity.other
rules:
  - use: change_verb
