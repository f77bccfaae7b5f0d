title: Froxlor
about: The hosting panel's action log, with failed logins.
programs: [froxlor]
set: {event_type: application, vendor: Froxlor, product: Froxlor, activity: application_lifecycle.other}
formats:
  - use: monolog_line
    detect: '(?:\[%{ISOTIME}\] )?froxlor\.[A-Z]++: '
    rules:
      # Before a login, `user` holds the client's address.
      - match: '%{REST:message} (?P<body>\{"source":.*\}) \[\] ?$'
        decode: json
        map: {src_ip: user}
        rules:
          - {when: not $src_ip, map: {user: user}}
  - pattern: '\[(?P<area>\w++) Action (?:%{IP:src_ip}|(?P<user>[^\]]*+))\] %{REST:message}'
    detect: '\[Login Action '
  - decode: text
rules:
  - match: '(?:Unknown user|User)(?: ''%{REST:user}'')? tried to login'
    use: login_failure
