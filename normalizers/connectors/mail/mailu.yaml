title: Mailu
about: The admin service's log, with logins and rate limits.
programs: [mailu-admin]
set: {event_type: application, vendor: Mailu, product: Mailu, activity: application_lifecycle.other}
formats:
  - pattern: '\[%{ISOTIME:observed_at}\] (?P<severity>[A-Z]++) in (?P<module>\w++): %{REST:message}'
    detect: '\[%{ISOTIME}\] [A-Z]++ in \w++: (?:Authentication attempt from |Login (?:attempt for: |failed for |succeeded for ))'
  - decode: text
rules:
  - match: 'Authentication attempt from (?P<src_ip>[^ ]++)(?: for %{REST:user})? has been rate-limited'
    set: {event_type: authentication, action: throttle, activity: authentication.other, disposition: blocked, outcome: failure, severity: medium}
  - match: ['Login attempt for: (?P<user>[^/]*+)/.* from: (?P<src_ip>[^ /]++)(?:/\w++)?: failed', 'Login failed for %{REST:user} from (?P<src_ip>[^ ]+?)\.?$']
    use: login_failure
  - match: ['Login attempt for: (?P<user>[^/]*+)/.* from: (?P<src_ip>[^ /]++)(?:/\w++)?: success', 'Login succeeded for %{REST:user} from (?P<src_ip>[^ ]+?)\.?(?: pwned=\w*+\.?)?$']
    use: login_success
