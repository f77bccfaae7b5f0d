title: Horde Groupware
about: The framework's log, with logins.
programs: [horde]
formats:
  - pattern:
      - '(?:%{ISOTIME:observed_at} )?(?:(?P<severity>[A-Z]++): )?HORDE:? (?:\[%{LEVEL:severity}\] )?\[(?P<application>\w++)\] %{REST:message}'
    detect: '(?:%{ISOTIME} )?(?:[A-Z]++: )?HORDE:? \['
  - decode: text
    rules:
      - {match: '\[(?P<application>\w++)\] %{REST:message}', continue: true}
set: {event_type: groupware, vendor: Horde, product: Groupware, activity: application_lifecycle.other}
macros:
  CLIENT: '[\[(]%{IP:src_ip}[\])]'
rules:
  - match: ['FAILED LOGIN for %{REST:user} %{CLIENT}(?: \(forwarded for [^)]*+\))? to ', 'FAILED LOGIN for %{REST:user} to \w++ %{CLIENT}']
    use: login_failure
  - {match: 'Login success for (?P<user>[^ ]++) (?:to \w++ )?%{CLIENT}', use: login_success}
  - {match: 'User (?P<user>[^ ]++) (?:%{CLIENT} )?logged out', use: logout}
