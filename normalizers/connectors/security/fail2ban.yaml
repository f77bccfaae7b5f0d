title: Fail2Ban
about: Matches, bans and unbans, from its own log or syslog.
programs: [fail2ban, fail2ban-server, fail2ban.actions, fail2ban.filter, fail2ban.jail, fail2ban.server, fail2ban.observer]
set: {vendor: Fail2Ban, product: Fail2Ban, activity: application_lifecycle.other, event_type: fail2ban}
map: {severity: level}
formats:
  - pattern: '(?:%{ISOTIME:observed_at} )?(?P<logger>fail2ban\.[\w.]++) *+(?:\[%{INT:pid}\])?: ++(?P<level>[A-Z]++) ++%{REST:message}'
    detect: '(?:\d{4}-[\d :,-]{14,20})?fail2ban\.'
  - pattern: '(?:%{LEVEL:level} ++)?%{REST:message}'
    require: $syslog.program~fail2ban
rules:
  - {map: {pid: pid}, continue: true}
  - match: '\[(?P<jail>[^\]]++)\] (?:(?P<verb>(?:Restore |Increase )?Ban|Unban|Found|Ignore) (?P<src_ip>[^ ,]++)|(?P<src_ip>[^ ]++) already banned)'
    map:
      action: {from: verb, values: {Unban: unban, Found: match, Ignore: ignore}, default: ban}
      event_type: $action
      severity: {from: $action, values: {ban: medium}}
      rule_name: jail
      activity:
        from: $action
        values:
          ban: network_remediation_activity.isolate
          unban: network_remediation_activity.restore
          match|ignore: detection_finding.create
