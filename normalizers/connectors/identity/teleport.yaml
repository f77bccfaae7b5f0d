title: Teleport
about: Audit events, from the audit log or the service's own output.
set: {vendor: Teleport, product: Teleport}
formats:
  - decode: json
    require: [event, 'code~T[A-Z0-9]++$', ei|uid]
  - pattern: '%{ISOTIME:logged_at} %{WORD:level} \[AUDIT\] ++(?P<title>[\w.]++) (?P<body>.*)'
    decode: kv
    options: {assign: ":"}
    require: [event, code]
    detect: '\S++ \w++ \[AUDIT\] '
rules:
  - continue: true
    map:
      observed_at: [time, logged_at]
      event_type: event
      action: event
      user: [user, identity.user]
      host: [server_hostname, cluster_name]
      process: program
      src_ip: [addr.remote, src_addr]
      dst_ip: [dst_addr, addr.local]
      dst_port: dst_port
      entity_id: [sid, name, server_id]
      file_name: path
      url: request_path
      http_method: verb
      http_status: response_code
      message: [error, message, command, db_query]
      outcome: success
      event_code: code
      reason: error
      session_id: sid
      target_user: login
      auth_method: method
      user_agent: user_agent
      pid: pid
      parent_pid: ppid
      command_line: command
      database: db_name
      query: db_query
      service: [app_name, db_service]
      resource: name
      activity:
        from: event
        values:
          user.login|auth: authentication.logon
          session.start|windows.desktop.session.start|app.session.start: network_activity.open
          session.end|windows.desktop.session.end|app.session.end|client.disconnect: network_activity.close
          session.data|session.network|port: network_activity.traffic
          exec|session.command: process_activity.launch
          scp|sftp|session.disk: file_activity.other
          db.session.start: datastore_activity.connect
          db.session.query|db.session.query.failed: datastore_activity.query
          kube.request: api_activity.other
          cert.create: authentication.authentication_ticket
          user.create: account_change.create
          user.delete: account_change.delete
          user.update: account_change.other
          user.password_change: account_change.password_change
          mfa.add: account_change.mfa_factor_enable
          mfa.delete: account_change.mfa_factor_disable
  - {when: $event_class=account_change, map: {target_user: name}, continue: true}
  - {use: change_verb, continue: true}
  # The code's last letter is its level.
  - when: code~.*[WE]$
    set: {severity: low}
    map:
      outcome: {from: $outcome, default: failure}
  - set: {severity: info}
    map:
      outcome: {from: $outcome, default: success}
