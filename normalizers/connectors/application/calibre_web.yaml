title: Calibre-Web
about: The application log, with failed logins.
set: {vendor: Calibre-Web, product: Calibre-Web, activity: application_lifecycle.other}
formats:
  - pattern: '\[%{ISOTIME:observed_at}\] ++%{LEVEL:severity} \{(?P<logger>[\w.]++):%{INT:line}\} %{REST:message}'
    detect: '\[%{ISOTIME}\] ++[A-Z]++ \{cps[.:]'
    set: {event_type: application}
    rules:
      - {match: '(?:\w++ )?Login failed for user "%{REST:user}" IP-add?ress: %{FORWARDED}', use: login_failure}
      - {match: 'You are now logged in as:? ''%{REST:user}''', use: login_success}
