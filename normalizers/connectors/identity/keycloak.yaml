title: Keycloak
about: User and admin events, from the server log as text or JSON, or from the admin API.
programs: [keycloak, kc.sh]
macros:
  START: '(?:%{ISOTIME:observed_at}|%{CLOCK:time}) %{LEVEL:severity} ++\[(?P<logger>(?:org\.key|io\.quarkus|org\.infinispan|org\.jboss|org\.hibernate|org\.wildfly)[\w.$]*+)\] \((?P<thread>[^)]*+)\) '
set: {vendor: Keycloak, product: Keycloak, activity: application_lifecycle.other, event_type: server}
formats:
  - pattern: '%{START}%{REST:message}'
    detect: '(?:%{ISOTIME}|%{CLOCK}) %{LEVEL} ++\[org\.key'
  - decode: json
    require: ['"service.name"=Keycloak']
    map: &logged {observed_at: ['"@timestamp"', timestamp], host: [host.hostname, hostName], severity: [log.level, level], message: message,
      pid: [process.pid, processId]}
  - decode: json
    require: ['loggerName|"log.logger"~org\.keycloak']
    map: *logged
  - decode: json
    require: [realmId, time, type|operationType]
    map: {observed_at: time}
  - pattern: '(?=(?:type|operationType)="?[A-Z_]++"?, realmId=)%{REST:message}'
    detect: true
rules:
  - match: '(?P<body>(?:type|operationType)=.*)'
    decode: kv
    options: {separator: ", "}
    continue: true
  - when: [realmId, type|operationType]
    set: {event_type: user_event, outcome: success}
    map:
      user: [username, details.username, userId, authDetails.userId]
      src_ip: [ipAddress, authDetails.ipAddress]
      entity_id: [resourcePath, userId]
      action: {from: [type, operationType], lower: true}
      event_type: {from: type, values: {LOGIN|LOGIN_ERROR|CLIENT_LOGIN|CLIENT_LOGIN_ERROR: authentication}}
      event_code: [type, operationType]
      user_id: [userId, authDetails.userId]
      user_domain: realmName
      session_id: sessionId
      service: clientId
      auth_method: [auth_method, details.auth_method]
      reason: error
      resource: resourcePath
      resource_type: resourceType
      activity:
        from: ["{resourceType}.{operationType}", type, operationType]
        values:
          LOGIN|LOGIN_ERROR|CLIENT_LOGIN|CLIENT_LOGIN_ERROR|IDENTITY_PROVIDER_LOGIN_ERROR: authentication.logon
          LOGOUT|LOGOUT_ERROR: authentication.logoff
          CODE_TO_TOKEN|CODE_TO_TOKEN_ERROR|REFRESH_TOKEN|REFRESH_TOKEN_ERROR|TOKEN_EXCHANGE: authentication.authentication_ticket
          REGISTER|REGISTER_ERROR|USER.CREATE: account_change.create
          DELETE_ACCOUNT|USER.DELETE: account_change.delete
          UPDATE_PASSWORD|UPDATE_PASSWORD_ERROR: account_change.password_change
          RESET_PASSWORD|RESET_PASSWORD_ERROR|SEND_RESET_PASSWORD: account_change.password_reset
          UPDATE_TOTP: account_change.mfa_factor_enable
          REMOVE_TOTP: account_change.mfa_factor_disable
          USER_DISABLED_BY_PERMANENT_LOCKOUT|USER_DISABLED_BY_TEMPORARY_LOCKOUT: account_change.lock
          UPDATE_PROFILE|UPDATE_EMAIL|VERIFY_EMAIL|UPDATE_CREDENTIAL|REMOVE_CREDENTIAL|USER.UPDATE: account_change.other
          GROUP_MEMBERSHIP.CREATE: group_management.add_user
          GROUP_MEMBERSHIP.DELETE: group_management.remove_user
          CREATE: entity_management.create
          UPDATE: entity_management.update
          DELETE: entity_management.delete
          ACTION: entity_management.other
        default: authentication.other
    rules:
      - {when: $user=null, set: {user: ""}, continue: true}
      - {when: $entity_id=null, set: {entity_id: ""}, continue: true}
      - {when: $user_id=null, set: {user_id: ""}, continue: true}
      - {when: $service=null, set: {service: ""}, continue: true}
      - {when: operationType, set: {event_type: admin_event}, continue: true}
      - {when: error, set: {outcome: failure, severity: medium}}
