title: SABnzbd
about: The application log, with logins and refused connections.
programs: [sabnzbd, sabnzbdplus]
set: {vendor: SABnzbd, product: SABnzbd, activity: application_lifecycle.other}
formats:
  - pattern: '%{ISOTIME:observed_at}::%{LEVEL:severity}::\[(?P<module>[\w.]++):%{INT:line}\] %{REST:message}'
    detect: '[\d :,-]{23}::[A-Z]++::\['
    set: {event_type: application}
    rules:
      # Warnings are translated, so they are known by the description of the client that ends them.
      - when: module=interface
        match: '(?>[^\[(]*? (?P<peer>%{IP}))(?: \(X-Forwarded-For: (?P<forwarded_for>(?:[^,)]*+, ?)*+(?P<src_ip>[^ ,)]++))\))?[^\[(]*+\[%{REST:user_agent}\]'
        map: {src_ip: [$src_ip, peer], user_agent: user_agent}
        rules:
          - {match: 'Successful login', use: login_success}
          - {match: 'Refused connection', use: client_refused}
          - {when: severity=WARNING, use: login_failure}
