title: Apache ZooKeeper
about: The server log and the audit log.
programs: [zookeeper]
macros:
  AUDIT: '%{ISOTIME:observed_at} (?:\[myid:\d*+\] - )?%{LEVEL:severity} ++(?:[\w.]*?audit\.\w++:|\[[^ ]*AuditLogger@\d++\] -) '
  SERVER: '%{ISOTIME:observed_at} (?:\[myid:(?P<myid>\d*+)\] )?- %{LEVEL:severity} ++\[(?P<thread>[^\n]{1,300}?):(?P<logger>[\w.$]++)@%{INT:line}\] - '
set: {event_type: server, vendor: Apache, product: ZooKeeper, activity: application_lifecycle.other}
formats:
  - pattern: '%{AUDIT}(?P<body>.*)'
    decode: kv
    require: operation
    detect: '%{AUDIT}(?:session|user)='
    set: {event_type: audit, activity: datastore_activity.other}
    map:
      user: user
      user_id: user
      src_ip: ip
      action: operation
      outcome: result
      entity_id: znode
      resource: znode
      session_id: session
      activity:
        from: operation
        values: {create: datastore_activity.create, delete: datastore_activity.delete, setData: datastore_activity.write,
          setAcl|reconfig: datastore_activity.update, serverStart: application_lifecycle.start, serverStop: application_lifecycle.stop}
  - pattern: '%{SERVER}%{REST:message}'
    detect: '%{SERVER}'
    rules:
      - match: '(?:Accepted socket connection from|Closed socket connection for client|Client attempting to \w++ (?:new )?session [^/]*?at|Established session [^/]*+|auth success|Processing \w++ command from|Received connection request(?: from)?|Connection request from old client|Refusing session request for client) ?(?P<src_ip>/[^ ]++)'
        set: {event_type: connection, activity: network_activity.other}
rules:
  # The user name is written unquoted, so of two values for a key, neither can be trusted.
  - {when: "_repeated.ip", set: {src_ip: ""}, continue: true}
  - {when: "_repeated.result", set: {outcome: unknown}, continue: true}
