title: Zimbra
about: The mailbox and audit logs.
macros:
  START: '%{ISOTIME:observed_at} %{LEVEL:severity} ++\[(?P<thread>[^ ]*)\] \['
set: {event_type: mailbox, vendor: Synacor, product: Zimbra, activity: application_lifecycle.other}
formats:
  - pattern: '%{START}(?P<context>(?:\w++=.*?;)?)\] (?P<logger>[\w.]++) - %{REST:message}'
    detect: '%{START}(?:(?:name|aname|ip|oip|mid|ua|port)=|\] (?:mailbox|imap|pop|soap|misc|security|account|index) - )'
    rules:
      - from: context
        decode: kv
        options: {separator: ;}
        map: {user: [name, aname], src_ip: [oip, ip], src_port: [oport, port], user_agent: ua}
        continue: true
      - from: oip
        match: '.*, ?(?P<src_ip>[^,]++)$'
        continue: true
      - match: 'cmd=(?P<action>\w++); (?:account=(?P<user>[^;]*+);)?(?: protocol=(?P<service>\w++);)?(?: error=(?P<error>.*))?'
        set: {event_type: audit, outcome: success}
        map:
          event_type: {from: $action, values: {Auth|AdminAuth: authentication}}
          activity:
            from: $action
            values: {Auth|AdminAuth: authentication.logon, DelegateAuth: authentication.other, CreateAccount: account_change.create,
              DeleteAccount: account_change.delete, SetPassword: account_change.password_reset, ChangePassword: account_change.password_change}
            default: entity_management.other
          reason: error
        rules:
          - {when: error, set: {outcome: failure, severity: medium}}
      - match: '(?:handler exception: |Error occurred during authentication: )?authentication failed for \[(?P<user>[^\]]*+)\]'
        # The audit log has the attempt itself.
        use: login_failure
        set: {activity: authentication.other}
rules:
  # The user name is written unquoted, so of two values for a key, neither can be trusted.
  - {when: "_repeated.oip|_repeated.ip", set: {src_ip: ""}, continue: true}
