title: Santa
about: Executions, file changes and disk events on macOS.
programs: [santad]
set: {vendor: Google, product: Santa}
formats:
  - pattern: '(?:\[%{ISOTIME:observed_at}\] [A-Z] santad: )?(?P<body>action=[A-Z_]++\|.*)'
    decode: kv
    options: {separator: "|"}
    require: decision|path|mount|bsdname|pid|sha256
    detect: '\[[^\]]++\] [A-Z] santad: '
    map:
      event_type: {from: action, lower: true}
      host: machineid
      user: user
      process: [processpath, process]
      action: {from: [decision, action], lower: true}
      outcome: decision
      severity: {from: decision, values: {DENY|DENIED: medium}}
      message: args
      file_name: [path, mount]
      file_hash: sha256
      user_id: uid
      pid: pid
      parent_pid: ppid
      command_line: args
      reason: reason
      disposition: decision
      activity:
        from: action
        values: {
          EXEC: process_activity.launch, EXIT: process_activity.terminate, FORK|CODESIGNING_INVALIDATED: process_activity.other,
          WRITE|EXCHANGE: file_activity.update, DELETE: file_activity.delete, RENAME: file_activity.rename, LINK: file_activity.create,
          FILE_ACCESS: file_activity.open, DISKAPPEAR: file_activity.mount, DISKDISAPPEAR: file_activity.unmount,
          BUNDLE|ALLOWLIST: file_activity.other}
    rules:
      - when: action=EXEC
        map: {process_path: path, process_sha256: sha256}
