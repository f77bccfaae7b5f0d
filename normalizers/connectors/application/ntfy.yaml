title: ntfy
about: The notification server's log as JSON or text, with refused requests.
programs: [ntfy]
set: {event_type: application, vendor: ntfy, product: ntfy, activity: application_lifecycle.other}
formats:
  - {decode: json, use: go_structured, require: [time, level, message, visitor_ip|visitor_id|messages_published]}
  - {decode: json, use: go_structured, require: [time, level, message], detect: false}
  - pattern: '(?:%{ISOTIME:observed_at} )?(?P<severity>TRACE|DEBUG|INFO|WARN|ERROR|FATAL) %{REST:message}'
    detect: '[\d/]{10} [\d:]{8} [A-Z]++ (?:Connection closed with HTTP \d++ \(ntfy |Server stats \(emails_received=)'
    rules:
      - {match: '(?>(?P<message>.*?) \((?=\w++=))(?P<body>.*)\)$', decode: kv, options: {separator: ","}}
rules:
  - map: {src_ip: visitor_ip, user: user_name, http_method: http_method, url: http_path, http_status: http_status, entity_id: topic}
    continue: true
  - {when: $http_status=401, use: login_failure}
  - {when: $http_status, use: web_request}
