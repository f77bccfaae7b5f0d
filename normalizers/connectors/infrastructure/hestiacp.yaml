title: Hestia Control Panel
about: The authentication log.
set: {vendor: Hestia, product: Hestia Control Panel}
formats:
  - pattern: '%{ISOTIME:observed_at} (?P<message>%{REST:user} %{IP:src_ip} (?P<result>failed to login|successfully logged in))'
    detect: '[\d-]{10} [\d:]{8} [^ ]++ [\da-f.:]++ (?:failed to login|successfully logged in)$'
    rules:
      - {when: result=failed to login, use: login_failure}
      - use: login_success
