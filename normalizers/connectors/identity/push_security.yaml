title: Push Security
about: Activity, control and entity webhooks.
unique: true
set: {vendor: Push Security, product: Push}
formats:
  - decode: json
    require: ['object~[A-Z_]++$', new|old]
    map:
      observed_at: timestamp
      event_type: {from: object, lower: true}
      action: {from: [new.action, type, object], lower: true}
      user: [new.email, new.employee.email, old.email, actor.email]
      src_ip: [new.sourceIpAddress, actor.sourceIpAddress]
      entity_id: [new.id, new.appId, old.id]
      url: [new.url, new.loginUrl]
      message: [description, friendlyName, new.type]
      severity: new.severity
      user_id: [new.employeeId, new.employee.id]
      user_agent: [new.userAgent, actor.userAgent]
      auth_method: new.loginType
      service: new.appType
      disposition: new.mode
      activity: {from: object, values: {LOGIN: authentication.logon}}
    rules:
      - when: object=LOGIN
        continue: true
        set: {outcome: success}
      - when: new.mode=BLOCK
        set: {outcome: failure}
rules:
  - when: 'object~DETECTION|FINDING|\w*(?:DETECTED|PHISHING|BLOCKED|STOLEN|PASSWORD_PROTECTION)'
    set: {activity: detection_finding.create}
    map: {finding_title: [friendlyName, object], finding_id: id}
  - use: change_verb
