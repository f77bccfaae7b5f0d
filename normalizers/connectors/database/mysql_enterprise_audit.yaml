title: MySQL Enterprise Audit
about: Audit records as JSON or XML, one at a time, and those of Percona's audit plugin.
timezone: UTC
set: {vendor: Oracle, product: MySQL Enterprise Audit, activity: datastore_activity.other}
formats:
  # The file is one JSON array, so a record ends with a comma.
  - pattern: '\[?\s*+(?P<body>\{.*\})\s*+[,\]]?\s*+'
    decode: json
    require: [class, event, connection_id|startup_data|shutdown_data]
    detect: '\[?\s*+\{ ?"timestamp": ?"[^"]*+", (?:"time": \d++, )?"id": ?\d++, ?"class": '
    map:
      observed_at: [timestamp, time]
      event_type: class
      user: [login.user, account.user]
      src_ip: login.ip
      entity_id: connection_id
      action: [general_data.sql_command, event]
      outcome: {from: [connection_data.status, general_data.status], ranges: {0: success, 1: failure}}
      message: [general_data.query, table_access_data.query]
      database: [connection_data.db, table_access_data.db]
      resource: table_access_data.table
      session_id: connection_id
      pid: connection_data.connection_attributes._pid
      src_host: account.host
  - decode: xml
    require: [RECORD_ID|RECORD, NAME, TIMESTAMP]
    set: {event_type: audit}
    map:
      observed_at: TIMESTAMP
      user: [PRIV_USER, USER]
      src_ip: IP
      action: [COMMAND_CLASS, NAME]
      outcome: {from: STATUS, ranges: {0: success, 1: failure}}
      message: SQLTEXT
      database: DB
      session_id: CONNECTION_ID
      src_host: HOST
  - decode: json
    require: [audit_record, audit_record.name, audit_record.record]
    set: {event_type: audit}
    map:
      observed_at: audit_record.timestamp
      user: [audit_record.priv_user, audit_record.user]
      src_ip: audit_record.ip
      action: [audit_record.command_class, audit_record.name]
      outcome: {from: audit_record.status, ranges: {0: success, 1: failure}}
      message: audit_record.sqltext
      database: audit_record.db
      session_id: audit_record.connection_id
      src_host: audit_record.host
rules:
  - map:
      severity: {from: $outcome, values: {failure: medium}}
      query: $message
      activity: {from: [event, NAME, audit_record.name], values: {connect|change_user|Change user: authentication.logon, disconnect|Quit: authentication.logoff}}
    rules: [{use: sql_statement}]
