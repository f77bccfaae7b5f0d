title: Solid POP3
about: Logins and failed logins.
programs: [solid-pop3d]
set: {event_type: pop3, vendor: Solid POP3, product: Solid POP3, activity: application_lifecycle.other}
formats:
  - decode: text
    rules:
      - match: '(?:(?:APOP )?authentication failed(?: for (?:mapped )?user|: no such user:|: can''t map user name:)|can''t find APOP secret for user) %{REST:user} - %{IP:src_ip}$'
        use: login_failure
      - match: '(?P<user>root) login not allowed - %{IP:src_ip}$'
        use: login_failure
      - match: 'user %{REST:user} authenticated - %{IP:src_ip}$'
        use: login_success
