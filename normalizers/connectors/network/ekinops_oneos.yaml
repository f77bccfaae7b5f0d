title: Ekinops OneOS
about: Logins, configuration changes and interface events.
set: {vendor: Ekinops, product: OneOS}
formats:
  - pattern: '(?:: )?#(?P<level>EMERG\w*+|ALERT|CRIT\w*+|ERR\w*+|WARN\w*+|NOTIFY|INFO|DEBUG)# ++%{REST:message}'
    detect: true
    set: {event_type: system, activity: application_lifecycle.other}
    map: {severity: level}
    rules:
      - {match: 'LOGIN_FAILURE for \w++ user ''%{REST:user}'' from (?:(?P<src_ip>%{IP}) )?', use: login_failure}
      - {match: 'LOGIN_SUCCESS for \w++ user ''%{REST:user}'' from (?:(?P<src_ip>%{IP}) )?', use: login_success}
      - match: 'Logged (?P<direction>in|out) user: ?(?P<user>[^ ]++)(?: .*? client ip: (?P<src_ip>[^ ]++))?'
        use: login_success
        map: {action: "log{direction}", activity: {from: direction, values: {out: authentication.logoff}}}
      - {match: '.* by user ''(?P<user>[^'']*+)''(?: from (?P<src_ip>%{IP}))?', set: {event_type: configuration, activity: entity_management.update}}
