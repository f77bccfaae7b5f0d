title: Harbor
about: Logs of the registry's core and job services, with failed logins.
set: {vendor: Harbor, product: Harbor, activity: application_lifecycle.other}
formats:
  - pattern: '%{ISOTIME:observed_at} \[%{LEVEL:severity}\] \[(?P<caller>/?[\w/.@-]++:\d++)\](?:\[(?P<body>(?:[\w ]++="[^"]*+")*+)\])?: %{REST:message}'
    detect: '%{ISOTIME} \[[A-Z]++\] \[/(?:server|core|pkg|lib|controller|common|jobservice)/[\w/.-]++:\d++\]'
    set: {event_type: application}
    rules:
      - from: body
        match: 'client IP="(?P<forwarded_for>[^"]++)'
        rules: [{from: forwarded_for, match: '%{FORWARDED}'}]
        continue: true
      - match:
          - 'failed to authenticate user:(?P<user>.*?), error:'
          - 'Error occurred in UserLogin: '
          - 'Login failed, locking (?P<user>.*), and sleep'
        use: login_failure
