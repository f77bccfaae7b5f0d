title: Juniper Junos OS
about: Logins, commands, commits, firewall filter hits and other events of routers and switches.
programs: [mgd, rpd, chassisd, mib2d, dcd, l2ald, jdhcpd, RT_SYSTEM]
set: {vendor: Juniper Networks, product: Junos OS}
formats:
  - use: junos_structured
    detect: '%{JUNOS_START}%{JUNOS_TAG} \[junos@'
    priority: -1
  - pattern: '(?:(?:1 [^ ]++ )?[\w.-]++ )?(?:(?P<tag>PFE_FW_SYSLOG\w*+): )?(?P<message>FW: [\w/.:-]++ ++[ADR] .*)'
    detect: true
    use: junos
  - use: junos_plain
    detect: '%{JUNOS_START}(?:UI_(?:CMDLINE|LOGIN|LOGOUT|AUTH|COMMIT|DBASE|CFG|CHILD)|SSHD_LOGIN|RPD_|CHASSISD_|SNMP_TRAP_LINK|KMD_)[A-Z_\d]*+: '
  # An event's name as the message id means that its parameters are in the header, for the formats above to read.
  - decode: text
    require: ['not $syslog.msgid~[A-Z\d]++_']
    use: junos
  # Network and Security Manager forwards its devices' logs as a list.
  - pattern: '(?:[^ ,]++ )?(?P<body>\d{8}, \d++, \d{4}/\d\d/\d\d .*)'
    decode: python:nsm
    set: {event_type: log}
    map:
      observed_at: generated
      event_type: category
      host: device
      src_ip: src
      src_port: sport
      dst_ip: dst
      dst_port: dport
      protocol: protocol
      action: action
      outcome: action
      severity: severity
      src_zone: src_zone
      dst_zone: dst_zone
      src_interface: src_interface
      dst_interface: dst_interface
      rule_name: policy
rules:
  - use: junos_class
