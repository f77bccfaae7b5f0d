title: Fortinet FortiAuthenticator
about: Authentication and administration events.
set: {vendor: Fortinet, product: FortiAuthenticator}
formats:
  - pattern: '(?:[^=]{0,100} )?(?P<body>category="[^"]*+"(?: \w++=(?:"[^"]*+"|[^ ]*+))++) *+%{REST:message}'
    decode: kv
    require: [subcategory, typeid]
    detect: ' *+category="[^"]*+"(?: \w++="[^"]*+"){1,4}+ typeid='
    map:
      event_type: {from: subcategory, lower: true}
      user: user
      src_ip: [userip, nas]
      action: action
      outcome: status
      severity: level
      event_code: typeid
rules:
  - {when: action=Logout, set: {activity: authentication.logoff}}
  - {when: [action=Login|Authentication, $outcome=success|failure], set: {activity: authentication.logon}}
  - {when: subcategory=Authentication, set: {activity: authentication.other}}
  - {when: subcategory=Admin Configuration, use: change_verb}
  - set: {activity: application_lifecycle.other}
