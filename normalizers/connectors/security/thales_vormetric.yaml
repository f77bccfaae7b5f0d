title: Thales Vormetric
about: Guard point access and agent messages, as RFC 5424 structured data or CEF.
macros:
  # The whole event is structured data, under an id that changes with the component, so the header is read here.
  START: '(?:1 %{ISOTIME:observed_at} (?P<host>[^ ]++) (?P<agent>[^ ]++) (?P<pid>[^ ]++) (?P<code>[^ ]++) )?\[(?P<component>\w++)@21513 '
set: {vendor: Thales, product: Vormetric, activity: application_lifecycle.other}
formats:
  - pattern: '%{START}(?P<body>.*)\]\s*+'
    decode: kv
    detect: '%{START}'
    map:
      event_type: {from: component, values: {CGP: guard_point}, default: agent}
      process: sproc
      action: act
      outcome: denyStr
      severity: sev
      message: msg
      file_name: filePath
      event_code: code
      rule_name: pol
      disposition: denyStr
    rules:
      - {from: uinfo, match: '(?P<user>[^,]++)'}
  - use: cef
    require: deviceVendor=Vormetric, Inc.|Vormetric
rules:
  - {when: filePath, set: {activity: file_activity.other}, map: {file_path: filePath}}
