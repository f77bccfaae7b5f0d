title: SoftEther VPN
about: Connections, logins and sessions in the server and security logs.
macros:
  OWN_WORDS: '(?:\[HUB "(?P<hub>[^"]*+)"\] )?(?:Connection "CID-|Session "SID-|The connection "CID-|On the TCP Listener|For the client \(IP address|SSL communication for connection "CID|The connection with the client \(IP|IPsec (?:Client|IKE Session|ESP Session) \d|OpenVPN (?:Session \d|Module:)|(?:L2TP|SSTP) PPP Session \[|Administration mode \[)'
set: {vendor: SoftEther, product: SoftEther VPN}
formats:
  - pattern:
      - '(?:[^\[]{0,60}\[(?P<host>[^\]/]*+)/VPN(?:/(?P<hub>[^\]]*+))?\] )\((?P<observed_at>%{ISOTIME})\) <(?P<log>[A-Z_]++)>: %{REST:message}'
      - '(?P<observed_at>%{ISOTIME}) (?=%{OWN_WORDS})%{REST:message}'
    detect: true
    set: {event_type: server, activity: tunnel_activity.other}
    rules:
      - match: '(?:\[HUB "[^"]*+"\] )?Connection "(?P<entity_id>[^"]*+)": User authentication failed\. The user name that has been provided was "%{REST:user}"(?:, from (?P<src_ip>[^ ]+))?\.$'
        use: login_failure
      - match: '(?:\[HUB "[^"]*+"\] )?Connection "(?P<entity_id>[^"]*+)": Successfully authenticated as user "%{REST:user}"\.$'
        use: login_success
      - match: '[^(]*+(?:\(Port \d++\), a Client )?\(IP address:? (?P<src_ip>[^ ,]++),'
        set: {event_type: connection}
