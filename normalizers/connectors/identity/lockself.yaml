title: LockSelf
about: LockPass, LockTransfer and LockFiles activity.
set: {vendor: LockSelf, product: LockSelf}
formats:
  - decode: json
    require: [logType, logMessage, userEmail|organisationName]
    map:
      observed_at: time
      event_type: logType
      action: logMessage
      message: logObject
      user: userEmail
      src_ip: userIp
      user_agent: userAgent
rules:
  - when: logType=Connection
    set: {activity: authentication.logon}
    map: {auth_method: logMessage, outcome: {from: logObject, values: {OK: success}}}
    rules:
      - {when: 'logObject~(?i:KO$|.*fail)', set: {outcome: failure}}
  - use: change_verb
