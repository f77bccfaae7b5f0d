title: Barracuda CloudGen Firewall
about: Firewall activity, threat, authentication and box logs.
macros:
  START: '(?:(?:[+-]\d\d:\d\d|\d{4} \d\d \d\d %{CLOCK}) )*+'
  VERDICT: '(?:Local)?(?:Allow|Block|Drop|Remove|Fail|Detect|ARP)'
set: {vendor: Barracuda, product: CloudGen Firewall}
formats:
  # The level is padded to eight columns.
  - pattern: ' *+%{START}(?P<level>Info {5}|Notice {3}|Warning {2}|Error {4}|Fatal {4}|Panic {4}|Security |Internal |(?:Info|Notice|Warning) (?=[\w.-]++ %{VERDICT}: ))(?P<host>[\w.-]++) %{REST:message}'
    detect: ' *+%{START}(?:Info {5}|Notice {3}|Warning {2}|Security )[\w.-]++ (?:%{VERDICT}: |(?:firewall|event|phibs): |LOGIN ATTEMPT|MSAD-|New Session GCSID|\[master@|Session from |Process: Session)'
    set: {event_type: box, activity: application_lifecycle.other}
    rules:
      - {from: level, match: '(?P<severity>(?!Security|Internal)\w++)', continue: true}
      - match: '(?P<action>%{VERDICT}): (?P<body>type=.*)'
        decode: kv
        options: {separator: '|'}
        set: {event_type: traffic, activity: network_activity.traffic}
        map: {src_ip: srcIP, src_port: srcPort, dst_ip: dstIP, dst_port: dstPort, protocol: proto, user: user}
      - match: '(?P<action>%{VERDICT}): (?P<body>[^|]*+\|.*)'
        decode: csv
        options: {delimiter: '|', least: 8, columns: type proto srcIF srcIP srcPort srcMAC dstIP dstPort dstService dstIF rule info srcNAT dstNAT duration count receivedBytes sentBytes receivedPackets sentPackets user protocol application target content urlcat}
        set: {event_type: traffic, activity: network_activity.traffic}
        map: {src_ip: srcIP, src_port: srcPort, dst_ip: dstIP, dst_port: dstPort, protocol: proto, user: user}
      - match:
          - 'firewall: \[\w++\] (?P<action>\w++): ++\w++ (?P<protocol>\w++)(?:\(\d++\))? (?P<src_ip>[^ ]++) -> (?P<dst_ip>[^ ]++)'
          - 'firewall: .*? for source IP (?P<src_ip>[^ ]++)'
        set: {event_type: threat, activity: detection_finding.create}
        map: {disposition: $action}
        rules:
          - match: ['[^(]*+\((?P<$finding_title>[A-Za-z][^()]*+)\)', '.*?\[ID: %{INT:$rule_id:text} (?P<$finding_title>[^\]]++)\]']
      - match: 'LOGIN ATTEMPT: (?:[^ :]++: )?Login (?:%{REST:user} )?from (?P<src_ip>%{IP}) ?: (?P<outcome>Allowed|Denied)'
        set: {event_type: authentication, action: login, activity: authentication.logon}
      - match: 'phibs: Authentication (?P<action>\w++) for peer=(?P<src_ip>[^ ]++) .*? user=%{REST:user}'
        set: {event_type: authentication}
        map:
          activity: {from: $action, values: {Login: authentication.logon, Logout: authentication.logoff}, default: authentication.other}
      - match:
          - 'event: .*\|(?P<protocol>TCP|UDP) (?P<src_ip>[^ ]++) \([^()]*+\) -> (?P<dst_ip>[^ )]++)'
          - 'event: .* to Control Center (?P<dst_ip>[^ ]++)$'
        set: {event_type: event_log, activity: network_activity.other}
      - match:
          - '(?:Session from |Process: Session\()(?P<src_ip>[^ )]++)'
          - 'New Session GCSID_[^ ]*_(?P<src_ip>%{IPV4})_'
          - '\[(?P<user>[^ @]++)@(?P<src_ip>%{IPV4})_'
          - '(?:update|insert|delete)\|(?:[^|]*+\|){14}(?P<user>[^|]++)$'
        set: {event_type: session}
rules:
  - map: {outcome: {from: $action, values: {Allow|LocalAllow|Remove|LocalRemove|Detect: success, Block|LocalBlock|Drop|LocalDrop|Fail|LocalFail: failure}}}
    continue: true
  - when: $event_type=traffic
    use: traffic_verdict
    map:
      src_interface: srcIF
      dst_interface: dstIF
      src_mac: srcMAC
      rule_name: rule
      src_nat_ip: srcNAT
      dst_nat_ip: dstNAT
      src_bytes: sentBytes
      dst_bytes: receivedBytes
      src_packets: sentPackets
      dst_packets: receivedPackets
      application: application
      activity: {from: $action, values: {Remove|LocalRemove: network_activity.close, Fail|LocalFail: network_activity.fail}}
