title: Cisco Secure Firewall Threat Defense
about: Connection, intrusion, file, malware and audit events, and the messages shared with ASA.
set: {event_type: system, vendor: Cisco, product: Secure Firewall Threat Defense}
formats:
  - pattern: '%{CISCO_PREFIX}%(?P<product>FTD|NGIPS|ASA)%{ASA_ID}'
    use: [cisco_header, cisco_firewall, cisco_firewall_details]
    detect: '%{CISCO_PREFIX}%(?:FTD|NGIPS)-'
  # Before version 6.3, intrusion events were written as Snort alerts.
  - pattern: >-
      (?:SFIMS: )?(?:\[(?P<engine>[^\]]*+)\](?:\[(?P<policy>[^\]]*+)\])? ?)??\[(?P<signature_id>\d++:\d++:\d++)\] "(?P<message>[^"]*+)"
      (?P<details>[^{]*+)\{(?P<protocol>\w++)\} (?P<src_ip>[^ ]+?)(?: \([^()]*+\))? ?-> ?(?P<dst_ip>[^ ]++)(?: \([^()]*+\))?
    detect: 'SFIMS: \['
    set: {event_type: intrusion, severity: medium, activity: detection_finding.create}
    map: {finding_title: $message, rule_id: signature_id}
  # The management center's audit log.
  - pattern: '(?:(?P<process>[\w.-]++): )??(?P<host>[\w.-]++): (?P<user>[^ @]++)@(?P<src_ip>%{IP}|Default User IP|localhost), (?P<subsystem>[^,]++), (?P<message>[^\x00]*+).*'
    detect: '[\w-]++\.cgi: [\w.-]++: [^ @]++@[^,]++, '
    set: {event_type: audit}
    map:
      outcome: {from: $message, values: {Login Success: success, Login Failed: failure}}
      activity: {from: $message, values: {Login Success|Login Failed: authentication.logon, Logout Success: authentication.logoff, Page View: api_activity.read}, default: api_activity.other}
      resource: subsystem
  - decode: text
    use: [cisco_firewall, cisco_firewall_details]
    detect: '(?:SFIMS: )?Protocol: \w++, SrcIP: '
