title: Caddy
about: Access and runtime logs, as JSON or in the console layout.
programs: [caddy]
set: {event_type: runtime, vendor: Caddy, product: Caddy, activity: application_lifecycle.other}
formats:
  - decode: json
    use: go_structured
    require: [ts, logger, request.remote_ip|request.remote_addr|request.client_ip]
  - decode: json
    use: go_structured
    require: [level, ts, msg]
    detect: false
  - pattern: '(?P<observed_at>%{ISOTIME}|%{EPOCH})\t(?:\x1b\[\d++m)?%{WORD:severity}(?:\x1b\[0m)?\t(?:(?P<logger>[\w.]++)\t)?(?P<message>[^\t]*+)(?:\t(?P<body>\{.*))?'
    detect: '[\d/ :.]{10,27}\t[^\t]++\t(?:http\.(?:log|handlers|auto_https)|tls\.(?:obtain|issuance|cache)|admin\.api)'
    rules:
      - {from: body, decode: json}
  - use: web_request
    pattern: '(?P<src_ip>[^ ]++) %{ACCESS}'
rules:
  - when: request.method
    map:
      user: user_id
      src_ip: [request.client_ip, request.remote_ip, request.remote_addr]
      src_port: request.remote_port
      http_method: request.method
      url: request.uri
      http_status: status
    rules:
      - use: web_request
        map:
          user_agent: request.headers.User-Agent
          referrer: request.headers.Referer
          src_bytes: bytes_read
          dst_bytes: size
          tls_server_name: request.tls.server_name
        continue: true
      - {from: request.host, match: '(?P<domain>[\w.-]*[A-Za-z])(?::\d++)?$'}
