title: Wiz audit log
about: Audit log entries from the API.
unique: true
set: {vendor: Wiz, product: Wiz}
formats:
  - decode: json
    require: [action, actionParameters, requestId|status]
    set: {event_type: audit}
    map:
      observed_at: timestamp
      action: action
      user: [user.email, user.name, serviceAccount.name, actionParameters.userEmail]
      src_ip: [sourceIP, actionParameters.sourceIP]
      entity_id: actionParameters.input.id
      message: actionParameters.error
      outcome: {from: status, values: {SUCCESS: success, FAILED|INVALID|ACCESS_DENIED: failure}}
      user_id: [user.id, serviceAccount.id]
      user_agent: userAgent
      reason: actionParameters.error
      activity:
        from: action
        values:
          Login: authentication.logon
          Logout: authentication.logoff
          CreateUser|CreateServiceAccount: account_change.create
          DeleteUser|DeleteServiceAccount: account_change.delete
rules:
  - use: change_verb
