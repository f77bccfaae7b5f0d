title: HPE ProCurve and Comware switches
about: Logins, port states and other switch events.
set: {vendor: HPE, product: ProCurve and Comware}
formats:
  - pattern: ' *+(?P<event_id>\d{5}) (?P<event_type>[\w.-]++):%{MEMBER}%{REST:message}'
    detect: ' *+\d{5} %{PROCURVE_MODULE}: (?! *+ST\d)'
    use: procurve
  - pattern: '%{COMWARE_START}10%{COMWARE_ID}'
    detect: '%{COMWARE_START}10\w++/\d/'
    use: comware
    rules:
      - {match: '(?P<user>[^ ]++) logged in from (?P<src_ip>%{IP})', use: login_success}
      - {match: '(?P<user>[^ ]++) logged out from (?P<src_ip>%{IP})', use: logout}
      - {match: '(?:Authentication failed for )?(?P<user>[^ ]++) (?:failed to log ?in )?from (?P<src_ip>%{IP})', when: name~.*FAIL, use: login_failure}
      - match: '-Line=[^ ]+?-IPAddr=(?P<src_ip>[^ -]++)-User=(?P<user>[^;]++); Command is %{REST:command}'
        set: {activity: api_activity.other}
        map: {command_line: command}
