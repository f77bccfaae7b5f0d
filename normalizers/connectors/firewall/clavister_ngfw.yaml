title: Clavister NetWall
about: Connection, rule, VPN and authentication events of cOS Core.
set: {vendor: Clavister, product: NetWall}
formats:
  - pattern: '(?:\[(?P<observed_at>%{ISOTIME})\] )?(?:E?FW: )?(?:(?P<category>[A-Z_\d]++): )?(?P<body>(?:prio=\w++ )?id=\d++ (?:rev=\d++ )?event=.*)'
    decode: kv
    detect: '(?:\[%{ISOTIME}\] )?(?:E?FW: )?(?:[A-Z_\d]++: )?(?:prio=\w++ )?id=\d++ (?:rev=\d++ )?event='
    map:
      event_type: event
      user: [username, user]
      src_ip: [connsrcip, srcip, local_ip, ipaddr, client_ip, peer]
      src_port: [connsrcport, srcport]
      dst_ip: [conndestip, destip, remote_ip]
      dst_port: [conndestport, destport]
      protocol: [connipproto, protocol, _repeated.ipproto, ipproto]
      action: action
      outcome: action
      severity: {from: prio, ranges: {0: info, 2: low, 3: medium, 4: high, 5: critical}}
      domain: domain
      url: url
      event_code: id
      rule_name: rule
      reason: reason
      application: application
      src_mac: hwsender
      dst_mac: hwdest
      src_interface: [connrecvif, recvif, iface]
      dst_interface: conndestif
      src_zone: [connrecvzone, recvzone]
      dst_zone: conndestzone
      src_nat_ip: [newconnsrcip, connnewsrcip]
      src_nat_port: [newconnsrcport, connnewsrcport]
      dst_nat_ip: [newconndestip, connnewdestip]
      dst_nat_port: [newconndestport, connnewdestport]
      src_bytes: origsent
      dst_bytes: termsent
    rules:
      - {when: $protocol=ip4|ip6, set: {protocol: ""}, continue: true}
      - {when: event=user_login|admin_login, set: {activity: authentication.logon, outcome: success}}
      - {when: 'event~\w*(?:login_failed|bad_user_credentials|invalid_username_or_password)', set: {activity: authentication.logon, outcome: failure}}
      - {when: event=user_logout|admin_logout|user_timeout, set: {activity: authentication.logoff}}
      - {when: event~sesmgr_, set: {activity: authentication.other}}
      - {when: 'event~(?:intrusion|virus|scan)_(?:detected|found)', use: traffic_verdict, set: {activity: detection_finding.create}, map: {finding_title: [description, virusname]}}
      - when: event~ike_|ipsec_|oneconnect_|sslvpn_|l2tp|pptp
        set: {activity: tunnel_activity.other}
        rules:
          - {when: event~\w*_created, set: {activity: tunnel_activity.open}}
          - {when: 'event~\w*_(?:deleted|closed)', set: {activity: tunnel_activity.close}}
          - {when: event~\w*_rekeyed, set: {activity: tunnel_activity.renew}}
      - {when: event~startup_|shutdown|reconf|bidir_|license, set: {activity: application_lifecycle.other}}
      - use: traffic_verdict
        map: {activity: {from: event, values: {conn_open|conn_open_natsat: network_activity.open, conn_close|conn_close_natsat: network_activity.close}}}
