title: HPE iLO
about: Logins and hardware events.
programs: [iLO, iLO4, iLO5, iLO6, '#ILO4', '#ILO5']
set: {event_type: system, vendor: HPE, product: iLO, activity: application_lifecycle.other}
formats:
  - decode: text
    detect: '(?:Browser|SSH|XML|REST|Host REST|Remote console) log(?:in|out): '
    rules:
      - match: '(?:#?i[Ll]O ?\d:? )?(?:[\d/]++ [\d:]++ )?(?P<service>[\w /]{3,20}?) (?P<action>login|logout): (?P<user>.*?)(?: - (?P<src_ip>%{IP})(?:\([^()]*+\))?)?\.?$'
        set: {event_type: authentication, outcome: success}
        map: {activity: {from: $action, values: {login: authentication.logon, logout: authentication.logoff}}, service: service}
      - {match: '[\w /]{3,20}? login failure from: (?P<src_ip>%{IP})', use: login_failure}
      - match: '(?:1 (?P<observed_at>%{ISOTIME}) (?P<host>[^ ]++) )? *+(?:DriveArray: |Smart Array |Server (?:reset|power (?:removed|restored))|Host server reset by|iLO )'
