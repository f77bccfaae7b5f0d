title: Open WebMail
about: The webmail's activity log.
set: {vendor: Open WebMail, product: Open WebMail, activity: web_resources_activity.other}
formats:
  - pattern: '%{CTIME:observed_at} - \[%{INT:pid}\] \((?P<src_ip>[^)]*+)\) (?P<user>.*?) - %{REST:message}'
    detect: '%{CTIME} - \[\d++\] \('
    set: {event_type: webmail}
    rules:
      - {match: '(?:.* - )?(?:login|userinfo) error', use: login_failure}
      - {match: 'login - ', use: login_success}
      - {match: 'logout - ', use: logout}
rules:
  - map: {pid: pid}
