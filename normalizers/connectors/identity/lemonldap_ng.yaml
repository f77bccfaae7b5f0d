title: LemonLDAP::NG
about: Logins, failures and sessions of the single sign-on portal.
programs: [llng, lemonldap-ng]
set: {vendor: OW2, product: 'LemonLDAP::NG', activity: application_lifecycle.other, event_type: portal}
formats:
  - pattern: '(?:\[%{CTIME:observed_at}\] )?\[LLNG:%{INT:pid}\] \[%{LEVEL:severity}\] %{REST:message}'
    detect: '(?:\[%{CTIME}\] )?\[LLNG:'
  - decode: text
    rules:
      - {match: '\[%{LEVEL:severity}\] %{REST:message}', continue: true}
rules:
  - match:
      - 'Bad password for %{REST:user} \(%{IP:src_ip}\)$'
      - '%{REST:user} was not found in LDAP directory \(%{IP:src_ip}\)$'
      - 'Bad password for %{REST:user}'
    use: login_failure
  - match: ['User (?P<user>[^ ]++) successfully authenticated at level %{INT:level}', 'Session granted for (?P<user>[^ ]++) by \w++ \(%{IP:src_ip}\)']
    use: login_success
  - {match: 'User (?P<user>[^ ]++) has been disconnected(?: from \w++ \(%{IP:src_ip}\))?', use: logout}
