title: Huawei USG
about: Session, policy, URL filtering, intrusion and administration logs.
set: {vendor: Huawei, product: USG}
formats:
  - pattern: '%{COMWARE_START}01%{COMWARE_ID}'
    detect: '%{COMWARE_START}01\w++/\d/'
    use: comware
    rules:
      - match: '(?:[^=(]*+\()?(?P<body>[\w-]++=.*?)\)?\.? *+$'
        decode: kv
        options: {separator: ','}
        map:
          user: [User, UserName, user-name]
          src_ip: [SourceIP, SrcIp, source-ip, Ip, IpAddress, IPAddress]
          src_port: [SourcePort, SrcPort, source-port]
          dst_ip: [DestinationIP, DstIp, destination-ip]
          dst_port: [DestinationPort, DstPort, destination-port]
          protocol: [Protocol, protocol]
          action: Action
          outcome: {from: $action, values: {policypermit|alert|allow|login: success, policydeny|block|loginfailed: failure}}
          severity: Severity
          file_name: FileName
          domain: Host
          rule_name: [Policy, PolicyName, rule-name]
          src_zone: [SourceZone, SrcZone, source-zone]
          dst_zone: [DestinationZone, DstZone, destination-zone]
          src_nat_ip: SourceNatIP
          src_nat_port: SourceNatPort
          src_bytes: SendBytes
          dst_bytes: RcvBytes
          src_packets: SendPkts
          dst_packets: RcvPkts
          application: [Application, ApplicationName, application-name]
          finding_title: [SignName, VirusName, AttackType]
          malware: VirusName
          command_line: Command
        rules:
          - {when: $user=unknown|**, set: {user: ""}}
rules:
  - {when: $finding_title, use: traffic_verdict, set: {activity: detection_finding.create}}
  - {when: '$dst_ip|$protocol|$rule_name', use: traffic_verdict}
  - {when: $action=login|loginfailed, set: {activity: authentication.logon}}
  - {when: $action=logout, set: {activity: authentication.logoff}}
  - {when: $command_line, set: {activity: api_activity.other}}
