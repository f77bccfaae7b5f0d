about: The error log of nginx, for products that are built on it or run behind it.
macros:
  NGINX_ERROR: '(?:(?P<observed_at>\d{4}/\d\d/\d\d %{CLOCK}) )?\[%{WORD:severity}\] %{INT:pid}#%{INT:tid}: (?:\*%{INT:connection} )?'
pattern: '%{NGINX_ERROR}%{REST:message}'
set: {event_type: error, activity: application_lifecycle.other}
map: {pid: pid}
rules:
  # nginx escapes nothing here and a client's text stands on both sides, so a second context leaves both unread.
  - match: >-
      (?>.*?, client: (?P<src_ip>[^ ,]++)(?: using starttls)?, server: (?P<server>[^ ,]*+))(?!.*, client: )(?:,
      login: "(?P<user>[^"]*+)")?(?:, request: "(?:(?P<http_method>[A-Z]++) (?P<url>[^ "]++))?[^"]*+")?(?:, upstream:
      "?(?P<upstream>[^",]*+)"?)?(?:, host: "(?P<http_host>[^"]*+)")?
    set: {activity: network_activity.other}
    map: {dst_ip: server}
    rules: [{when: $http_method, use: http_method}]
    continue: true
  - match: 'user "(?P<user>.*?)"(?:: password mismatch|:? was not found in )'
    use: login_failure
  - match: 'limiting (?:requests|connections)'
    set: {action: rate_limit, disposition: blocked, outcome: failure}
  - match: 'access forbidden by rule'
    set: {action: deny, disposition: blocked, outcome: failure}
