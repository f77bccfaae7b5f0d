title: Stormshield Network Security
about: Filter, connection, alarm, VPN, authentication and administration logs.
set: {vendor: Stormshield, product: Network Security}
formats:
  - decode: kv
    require: [fw, startime|logtype]
    detect: '(?:id=firewall )?time="?[\d-]++ [\d:]++"? fw=[^ ]++ tz=[+-]'
    set: {event_type: log}
    map:
      observed_at: ["{time} {tz}", time]
      event_type: logtype
      host: fw
      user: user
      src_ip: [src, address]
      src_port: srcport
      dst_ip: dst
      dst_port: dstport
      protocol: ipproto
      action: action
      outcome: action
      severity: {from: pri, ranges: {0: critical, 1: high, 4: low, 5: info}}
      message: msg
      url: arg
      rule_id: ruleid
      rule_name: rulename
      src_interface: srcif
      dst_interface: dstif
      src_mac: srcmac
      src_nat_ip: modsrc
      src_nat_port: modsrcport
      dst_nat_ip: origdst
      dst_nat_port: origdstport
      src_bytes: sent
      dst_bytes: rcvd
      user_domain: domain
      event_code: alarmid
      malware: virus
    rules:
      - {when: not $observed_at, map: {observed_at: "{time} {_words.0} {tz}"}, continue: true}
      - {when: proto=http|https|ssl, map: {http_method: op, http_status: result, domain: dstname}}
      - {when: [logtype=auth|xvpn|server, error], map: {outcome: {from: error, ranges: {0: success, 1: failure}}}}
      - {when: $message~Error during authentication, set: {outcome: failure}}
rules:
  - {when: [alarmid, not class=system], use: traffic_verdict, set: {activity: detection_finding.create}, map: {finding_title: msg}}
  - when: logtype=auth|xvpn
    set: {activity: authentication.other}
    rules:
      - {when: '$message~.*(?:logged out|log ?out)', set: {activity: authentication.logoff}}
      - {when: '$message~.*tunnel created', set: {activity: tunnel_activity.open}}
      - {when: '$message~.*tunnel destroyed', set: {activity: tunnel_activity.close}}
      - {when: '$message~(?:\w+ )?(?i:authentication success|(?:user )?is logged in|user authenticated)', set: {activity: authentication.logon, outcome: success}}
      - {when: '$message~Error during authentication|(?:\w+ )?(?i:authentication fail)', set: {activity: authentication.logon, outcome: failure}}
  - {when: logtype=server, set: {activity: api_activity.other}, map: {command_line: msg}}
  - {when: logtype=vpn, set: {activity: tunnel_activity.other}}
  - {when: $http_method, use: [traffic_verdict, http_method]}
  - {when: $dst_ip, use: traffic_verdict}
  - set: {activity: application_lifecycle.other}
