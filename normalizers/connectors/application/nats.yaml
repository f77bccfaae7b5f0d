title: NATS
about: The server log, protocol traces included.
programs: [nats-server, gnatsd]
macros:
  START: '\[%{INT:pid}\] (?:%{ISOTIME:observed_at} )?\[(?P<severity>INF|DBG|TRC|WRN|ERR|FTL)\] '
set: {event_type: server, vendor: NATS, product: NATS, activity: application_lifecycle.other}
formats:
  - pattern: '%{START}(?:(?P<src_ip>[^ ]++) - (?P<kind>[a-z]{1,2}id):%{INT:connection_id} - )?%{REST:message}'
    detect: '%{START}'
    map: {pid: pid}
    rules:
      - match: '(?:"[^"]*+" - )?(?i:authentication error|authorization (?:error|violation))(?: - (?:User|Nkey) "%{REST:user}")?'
        use: login_failure
      - match: '(?:"[^"]*+" - )?(?P<direction>->>|<<-) \[?(?P<action>[A-Z_+-]++)'
        set: {event_type: trace, activity: network_activity.traffic}
      - {when: kind, set: {event_type: connection, activity: network_activity.other}}
