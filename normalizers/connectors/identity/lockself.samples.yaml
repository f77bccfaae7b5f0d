- raw: '{"logType":"Password","logMessage":"Read","userEmail":"ines@example.com","userIp":"192.0.2.7","time":"2026-03-02 10:00:00"}'
  expect: {observed_at: '2026-03-02T10:00:00Z', user: ines@example.com, src_ip: '192.0.2.7', event_class: entity_management,
    activity: read, vendor: LockSelf, product: LockSelf}
- raw: '{"logType":"Group","logMessage":"Creation","organisationName":"acme"}'
  expect: {event_type: Group, action: Creation, event_class: entity_management, activity: create}
- raw: '{"logType":"app","logMessage":"started"}'
  rejected: true
- raw: '{"logType":"Connection","logMessage":"MFA","logObject":"KO","userEmail":"ines@example.com"}'
  expect: {user: ines@example.com, outcome: failure, event_class: authentication, activity: logon, auth_method: MFA}
