title: qBittorrent
about: The client's log, with Web UI logins.
programs: [qbittorrent, qbittorrent-nox]
set: {vendor: qBittorrent, product: qBittorrent, activity: application_lifecycle.other}
formats:
  - pattern: '\((?P<level>[NIWC])\) %{ISOTIME:observed_at} - %{REST:message}'
    detect: '\([NIWC]\) \d{4}-[\dT:-]++ - '
    set: {event_type: application}
    map: {severity: {from: level, values: {W: medium, C: high}}}
    rules:
      - match: 'WebAPI login failure\. Reason: (?P<reason>[^,]++), (?:attempt count: %{INT:attempts}, )?IP: (?P<src_ip>[^ ,]++), username: ?%{REST:user}'
        use: login_failure
      - {match: 'WebAPI login success\. IP: (?P<src_ip>[^ ,]++)', use: login_success}
rules:
  - map: {reason: reason}
