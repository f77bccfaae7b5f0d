title: Joplin Server
about: The application log, with requests and logins.
macros:
  START: '(?:%{CLOCK} \d++\|[\w-]++ *+\| )?%{ISOTIME:observed_at}: (?:\[%{LEVEL:severity}\] )?'
set: {vendor: Joplin, product: Joplin Server, activity: application_lifecycle.other}
formats:
  - pattern: '%{START}(?P<logger>[A-Za-z]\w*+): %{REST:message}'
    detect: '%{START}App: '
    set: {event_type: application}
    rules:
      - match:
          - '(?:%{IP:src_ip}: )?(?:(?P<size>[\d.]++ \w?B): )?(?P<http_method>[A-Z]++) (?P<url>/[^ ]*+) \((?P<http_status>\d{3})\)'
          - '(?P<http_status>\d{3}): (?P<http_method>[A-Z]++) (?P<url>/[^ ]*) ?: %{IP:src_ip} ?: '
        use: web_request
        rules:
          - {when: [$http_method=POST, $url=/login|/api/sessions, $outcome=failure], use: login_failure}
