title: UBIKA WAAP Gateway
about: Security alerts and access logs.
set: {vendor: UBIKA, product: WAAP Gateway}
formats:
  - pattern: '(?:%{ISOTIME} %{TOKEN:host} (?:- )++|(?:- )*+)(?P<body>\{.*)'
    decode: json
    require: [logAlertUid, request]
    contains: ['"ipSrc"']
    use: ubika_alert
  - decode: json
    require: [logAlertUid, request.ipSrc]
    use: ubika_alert
  - use: access_log
    pattern: '%{CUSTOM_ACCESS}'
