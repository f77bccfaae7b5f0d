title: pfSense and OPNsense
about: The packet filter's log for IPv4 and IPv6, and logins to the web interface.
programs: [filterlog]
macros:
  RULE: >-
    (?:filterlog: )?(?P<rule>\d*+),(?P<subrule>[^,]*+),(?P<anchor>[^,]*+),(?P<tracker>[^,]*+),(?P<interface>[^,]++),(?P<reason>[^,]++),(?P<action>[a-z-]++),(?P<direction>in|out|unkn[^,]*+)
  PACKET: '%{INT:length}?,(?P<src_ip>[^,]*+),(?P<dst_ip>[^,]*+)(?:,%{REST:details})?'
  PAGE: '(?:php(?:-fpm|-cgi)?: )?(?P<url>/[\w/.-]++): '
set: {vendor: Netgate, product: pfSense}
formats:
  - pattern:
      - '%{RULE},(?P<ip_version>4),(?P<tos>[^,]*+),(?P<ecn>[^,]*+),%{INT:ttl}?,%{INT:id}?,%{INT:offset}?,(?P<ip_flags>[^,]*+),%{INT:protocol_id},(?P<protocol>[^,]*+),%{PACKET}'
      - '%{RULE},(?P<ip_version>6),(?P<class>[^,]*+),(?P<flow_label>[^,]*+),%{INT:hop_limit}?,(?P<protocol>[^,]*+),%{INT:protocol_id},%{PACKET}'
      - '%{RULE},%{REST:details}'
    detect: '%{RULE},[46],'
    set: {event_type: traffic}
    map:
      protocol: [$protocol, protocol_id]
      outcome: {from: $action, values: {pass|rdr|nat|binat: success, block|reject: failure}}
      severity: {from: $outcome, values: {success: info, failure: low}}
      rule_id: rule
      reason: reason
      direction: direction
      src_bytes: length
    rules:
      - {use: traffic_verdict, continue: true}
      - {when: direction=in, map: {src_interface: interface}, continue: true}
      - {when: direction=out, map: {dst_interface: interface}, continue: true}
      - when: $protocol=tcp|udp|sctp
        from: details
        match: >-
          (?P<src_port>\d++),(?P<dst_port>\d++)(?:,%{INT:data_length})?(?:,(?P<tcp_flags>[^,]*+),(?P<sequence>[^,]*+),(?P<ack>[^,]*+),%{INT:window}?,(?P<urgent>[^,]*+),(?P<tcp_options>[^,]*+))?
      - when: $protocol=icmp
        from: details
        match: '(?P<icmp_type>[a-z-]++)(?:,|$)'
  - decode: text
    detect: '%{PAGE}(?:webConfigurator authentication error|Successful login for user|Web GUI authentication error|User logged out for user|Session timed out for user)'
    set: {event_type: system, activity: application_lifecycle.other}
    rules:
      - match: '%{PAGE}(?:webConfigurator|Web GUI) authentication error for (?:user )?''%{REST:user}'' from:? (?P<src_ip>[^ ]++)(?: \([^'']*\))?$'
        set: {event_type: authentication, action: login, outcome: failure, severity: medium, activity: authentication.logon}
      - match: '%{PAGE}Successful login for user ''%{REST:user}'' from:? (?P<src_ip>[^ ]++)(?: \([^'']*\))?$'
        set: {event_type: authentication, action: login, outcome: success, activity: authentication.logon}
      - match: '%{PAGE}(?:User logged out|Session timed out) for user ''%{REST:user}'' from:? (?P<src_ip>[^ ]++)(?: \([^'']*\))?$'
        set: {event_type: authentication, action: logout, outcome: success, activity: authentication.logoff}
      - match: '%{PAGE}Configuration Change: (?:(?P<user>[^ @]++)@(?P<src_ip>[\da-f.:]*[\da-f]))?'
        set: {event_type: configuration, action: change, outcome: success, severity: low, activity: entity_management.update}
      - match: '(?:php(?:-fpm|-cgi)?: )?/(?:[\w/-]++\.php|rc\.[\w.]++): '
      - when: $syslog.program=sshd|sshd-session
        use: openssh
