title: Dell EMC Networking N-Series
about: Logins, commands and other switch events.
set: {vendor: Dell, product: EMC Networking N-Series}
formats:
  - pattern: ' *+(?:(?P<component>[\w-]++)\[(?P<task>[^\]]*+)\]: )?(?P<source>\w++\.c\(\d++\)) (?P<sequence>\d++) %% (?:(?P<level>EMER|ALRT|CRIT|ERR|WARN|NOTE|INFO|DBG) )?%{REST:message}'
    detect: ' *+(?:[\w-]++\[[^\]]*+\]: )?\w++\.c\(\d++\) \d++ %% '
    set: {event_type: switch, activity: application_lifecycle.other}
    map: {severity: level}
    rules:
      - match: '(?:CLI|WEB):(?P<src_ip>%{IPV4}|[^:]++):(?P<user>[^:]*+):%{REST:command}'
        set: {event_type: command, activity: api_activity.other}
        map: {command_line: command}
        rules:
          - {when: 'command~User .*logged in$', use: login_success}
