title: Azure Database for MySQL
about: Audit and slow query logs.
set: {vendor: Microsoft, product: Azure Database for MySQL}
formats:
  - use: azure_monitor
    require: category=MySqlAuditLogs|MySqlSlowLogs
    set: {activity: datastore_activity.other}
    map:
      database: properties.db
      query: properties.sql_text
      session_id: properties.connection_id
      activity: {from: properties.event_subclass, values: {CONNECT|CHANGE USER: authentication.logon, DISCONNECT: authentication.logoff}}
      event_type: [properties.event_class, category]
      host: [LogicalServerName, ServerName]
      action: {from: properties.event_subclass, lower: true}
      user: properties.user
      src_ip: properties.ip
      message: properties.sql_text
      outcome: {from: [properties.error_code, properties.status], ranges: {0: success, 1: failure}}
    rules:
      - {use: sql_statement, continue: true}
      # Queries name the account as `user[user] @ host [address]`.
      - from: properties.user
        match: '(?P<user>[^\[]*+)\[[^\]]*+\] @ [^\[]*+\[%{IP:src_ip}?\]$'
