title: IBM AIX
about: Audit records as `auditpr` prints them, and privileged commands.
macros:
  RECORD: >-
    (?P<event_type>[A-Z][A-Za-z]*+_\w++) ++(?P<process>[^ ]++) ++(?P<login>[^ ]++) ++(?P<real>[^ ]++) ++(?P<status>OK|FAIL\w*+)
    ++(?P<observed_at>\d\d \w{3} \d{4} %{CLOCK})
  DEFAULT: '(?P<event_type>[A-Z][A-Za-z]*+_\w++) ++(?P<login>[^ ]++) ++(?P<status>OK|FAIL\w*+) ++(?P<observed_at>\w{3} \w{3} \d\d [\d:]{8} \d{4}) ++(?P<process>[^ ]++)'
set: {vendor: IBM, product: AIX}
formats:
  # A record's details follow on a line of their own, so they may arrive joined to the front of the next.
  - pattern: ['(?: *+|(?P<previous_details>[^\n]{1,400}?) )%{RECORD}(?: ++No associated roles)?\s*+%{REST:message}', ' *+%{DEFAULT}\s*+%{REST:message}']
    detect: [' *+%{RECORD}', '%{DEFAULT}']
    map:
      user: [login, real]
      action: $event_type
      outcome: {from: status, values: {OK: success}, default: failure}
      severity: {from: $outcome, values: {failure: low}}
      event_code: $event_type
      activity:
        from: $event_type
        values: {
          USER_Login|USER_SU: authentication.logon, USER_Logout|USER_Exit: authentication.logoff, USER_Create: account_change.create,
          USER_Remove: account_change.delete, USER_Change: account_change.other, USER_Locked: account_change.lock,
          PASSWORD_Change: account_change.password_change, GROUP_Create: group_management.create, GROUP_Remove: group_management.delete,
          GROUP_Change: group_management.other, PROC_Create|PROC_Execute: process_activity.launch, PROC_Delete: process_activity.terminate,
          PROC_SetUserIDs|PROC_RealUID: process_activity.set_user_id, FILE_Open: file_activity.open, FILE_Read|S_PASSWD_READ: file_activity.read,
          FILE_Write|S_PASSWD_WRITE|S_USER_WRITE|S_GROUP_WRITE: file_activity.update, FILE_Unlink|FS_Rmdir: file_activity.delete,
          FILE_Rename: file_activity.rename, FILE_Link|FILE_Symlink|FS_Mkdir: file_activity.create, FILE_Mode|FILE_Owner|FILE_Acl: file_activity.set_security,
          FS_Mount: file_activity.mount, FS_Umount: file_activity.unmount, TCP_kaccept|TCP_kconnect: network_activity.open,
          TCP_kbind|TCP_klisten: network_activity.listen, CRON_Start: scheduled_job_activity.start, CRON_Finish: scheduled_job_activity.other,
          CRON_JobAdd|AT_JobAdd: scheduled_job_activity.create, CRON_JobRemove|AT_JobRemove: scheduled_job_activity.delete, AUD_It: event_log.other}
        default: process_activity.other
    rules:
      - when: $event_type~TCP_k
        match: 'fd ?\d++ (?:Port )?%{IP:src_ip} (?P<src_port>\d++)'
      - when: $event_type~FILE_|FS_|S_
        match: '.*?(?:filename:?|frompath:|dir:|detected) (?:= )?(?P<file_name>/[^ ]*+)'
  - pattern: '(?:(?:Message forwarded )?from (?P<host>[^ :]++): )?(?:unix: )?(?P<message>The privilege command (?P<file_name>[^ ,]++), is executed by user with id %{INT:uid}.*)'
    detect: true
    set: {event_type: privileged_command, action: execute, outcome: success, activity: process_activity.launch}
    map: {user_id: uid, command_line: $file_name}
