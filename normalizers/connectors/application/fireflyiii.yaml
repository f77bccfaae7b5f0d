title: Firefly III
about: The application and audit logs, with logins.
set: {vendor: Firefly III, product: Firefly III, activity: application_lifecycle.other}
formats:
  - use: monolog_line
    detect: '\[%{ISOTIME}\] \w++\.[A-Z]++: AUDIT: '
    set: {event_type: application}
    rules:
      - match: 'AUDIT: %{REST:message} \((?P<src_ip>[\da-f.:]++)(?: \((?P<user>[^()]*+)\))? -> (?P<http_method>[A-Z]++):(?P<url>[^ ]*)\)[ \[\]]*+$'
        set: {event_type: audit, activity: web_resources_activity.other}
        continue: true
      - {match: ['Login failed\. Attempt for user "%{REST:user}" failed', 'Login for user "%{REST:user}" was locked out', 'MFA failure count is set to [1-9]'], use: login_failure}
      - {match: 'User is trying to login using "%{REST:user}"', set: {event_type: authentication, action: login, activity: authentication.other, outcome: unknown}}
      - {match: 'User "%{REST:user}" has been logged in', use: login_success}
