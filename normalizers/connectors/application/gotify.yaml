title: Gotify
about: The server's request log.
programs: [gotify]
set: {vendor: Gotify, product: Gotify}
formats:
  - pattern: '(?:\[GIN\] (?P<observed_at>\d{4}/\d\d/\d\d - %{CLOCK})|%{ISOTIME:observed_at}) \| (?P<http_status>\d{3}) \| *+(?P<duration>[^ |]++) \| *+(?P<src_ip>[^ |]++) \| (?P<http_method>[A-Z]++) ++"?(?P<url>[^"]*+)"?(?:\n%{REST:message})?'
    # Every Gin application writes this layout; only the paths are Gotify's.
    detect: '(?:\[GIN\] )?\d{4}[-/][^|]++\| \d{3} \|[^|]++\|[^|]++\| [A-Z]++ ++"/(?:client|message|application|stream|current/user)\b'
    use: web_request
    rules:
      # The web interface logs in by making a client. Elsewhere, a 401 does not say that anyone tried to.
      - {when: [$http_status=401, $http_method=POST, '$url~/(?:client|auth/local/login)$'], use: login_failure}
