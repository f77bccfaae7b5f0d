title: Cyrus IMAP
about: Logins and failed logins to its IMAP, POP3 and Sieve services.
programs: [cyrus, timsieved, cyr_expire, ctl_cyrusdb]
macros:
  CLIENT: '(?P<client_name>[^ \[]*+) ?\[(?P<src_ip>[\da-fA-F.:]++)\]'
set: {event_type: cyrus, vendor: Cyrus, product: IMAP, activity: application_lifecycle.other}
formats:
  - decode: text
    detect: '(?:bad)?login: %{CLIENT} '
    rules:
      - match: 'badlogin: %{CLIENT} (?P<method>[^ ]++)(?: \(?(?P<user>[^ \[()]++)\)? \[?SASL\()?'
        use: login_failure
      - match: 'login: %{CLIENT} (?P<user>[^ ]++) (?P<method>[^ ]++)'
        use: login_success
rules:
  - {map: {auth_method: method, src_host: client_name}}
