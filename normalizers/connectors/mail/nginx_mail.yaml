title: nginx mail proxy
about: Connections and logins of the IMAP, POP3 and SMTP proxy.
set: {vendor: F5, product: nginx}
formats:
  - use: nginx_error_log
    detect: '%{NGINX_ERROR}(?:client (?:login failed: |logged in|[^ ]++ connected to )|[^,]*? while in (?:http auth state|resolving client address))'
    rules:
      - match: 'client (?:(?P<src_ip>[^ ]+):%{INT:src_port}|(?P<src_ip>[^ ]++)) connected to (?P<dst_ip>[^ ]++)'
        set: {event_type: connection, action: connect, activity: network_activity.open, outcome: success}
      - match: 'client login failed: "(?P<reason>[^"]*+)"'
        use: login_failure
      - match: 'client logged in'
        use: login_success
rules:
  - map: {reason: reason}
