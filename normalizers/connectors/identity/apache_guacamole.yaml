title: Apache Guacamole
about: Logins and remote desktop connections from the web application and guacd.
programs: [guacd, guacamole]
set: {vendor: Apache, product: Guacamole, activity: application_lifecycle.other, event_type: application}
macros:
  CLIENT: '(?:\[(?P<forwarded_for>[^\]]++)\]|(?P<src_ip>[^ ]+?))'
formats:
  - use: logback_line
    detect: '[\d:.,TZ -]{8,30}+\[[^\]]++\] [A-Z]++ ++(?:o\.a\.g\.|o\.g\.g\.|org\.apache\.guacamole)'
  - pattern: '(?P<severity>SEVERE|WARNING|INFO|ERROR|DEBUG):\s%{REST:message}'
    detect: 'WARNING: Authentication attempt from '
  # java.util.logging puts the time on a line of its own, before the level and message.
  - pattern: '(?P<observed_at>[A-Z][a-z]{2} \d\d?, \d{4} %{CLOCK} [AP]M) (?P<logger>[\w.$]++) (?P<method>\w++)(?:\s++(?P<severity>[A-Z]++): %{REST:message})?'
  - decode: text
rules:
  - match: 'Authentication attempt from %{CLIENT}(?: for user "%{REST:user}")? failed(?:\.$|: )'
    use: login_failure
    rules: &client [{from: forwarded_for, match: '%{FORWARDED}'}]
  - {match: 'User "%{REST:user}" successfully authenticated from %{CLIENT}\.$', use: login_success, rules: *client}
  - match: 'User "%{REST:user}" (?P<verb>connected to|disconnected from) (?:connection|group) "(?P<entity_id>[^"]*+)"'
    set: {event_type: session, activity: network_activity.other, outcome: success}
    map:
      action: {from: verb, values: {connected to: connect, disconnected from: disconnect}}
      activity: {from: $action, values: {connect: open, disconnect: close}}
