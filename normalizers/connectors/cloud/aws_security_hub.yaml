title: AWS Security Hub
about: Findings in the AWS Security Finding Format.
unique: true
set: {vendor: AWS, product: Security Hub, cloud_provider: aws, activity: detection_finding.create}
formats:
  - decode: json
    require: [SchemaVersion, ProductArn, GeneratorId]
    set: {event_type: finding}
    map:
      observed_at: [LastObservedAt, UpdatedAt, CreatedAt]
      action: [Action.ActionType, Types, GeneratorId]
      message: [Title, Description]
      entity_id: [Resources.Id, Id]
      severity: {from: Severity.Normalized, ranges: {0: info, 1: low, 40: medium, 70: high, 90: critical}}
      outcome: {from: Compliance.Status, values: {PASSED: success, FAILED: failure}}
      user: Resources.Details.AwsIamAccessKey.PrincipalName
      src_ip: [Network.SourceIpV4, Network.SourceIpV6, Action.AwsApiCallAction.RemoteIpDetails.IpAddressV4,
        Action.PortProbeAction.PortProbeDetails.RemoteIpDetails.IpAddressV4]
      src_port: Network.SourcePort
      dst_ip: [Network.DestinationIpV4, Network.DestinationIpV6]
      dst_port: [Network.DestinationPort, Action.PortProbeAction.PortProbeDetails.LocalPortDetails.Port]
      protocol: [Network.Protocol, Action.NetworkConnectionAction.Protocol, Action.DnsRequestAction.Protocol]
      domain: [Action.DnsRequestAction.Domain, Network.DestinationDomain]
      finding_title: Title
      finding_id: Id
      event_provider: ProductName
      rule_id: [Compliance.SecurityControlId, GeneratorId]
      resource: Resources.Id
      resource_type: Resources.Type
      cloud_account: AwsAccountId
      cloud_region: [Region, Resources.Region]
      cve_ids: Vulnerabilities.*.Id
      malware: Malware.Name
      direction: {from: [Network.Direction, Action.NetworkConnectionAction.ConnectionDirection], values: {IN|INBOUND: inbound, OUT|OUTBOUND: outbound}}
      pid: Process.Pid
      process_path: Process.Path
      process: Process.Name
      parent_pid: Process.ParentPid
      file_path: Malware.Path
      src_mac: Network.SourceMac
      reason: Compliance.StatusReasons.ReasonCode
    rules:
      - {map: {severity: Severity.Label}, continue: true}
      - when: [Action.NetworkConnectionAction, $direction=inbound]
        map:
          src_ip: Action.NetworkConnectionAction.RemoteIpDetails.IpAddressV4
          src_port: Action.NetworkConnectionAction.RemotePortDetails.Port
          dst_port: Action.NetworkConnectionAction.LocalPortDetails.Port
      - when: [Action.NetworkConnectionAction, $direction=outbound]
        map:
          src_port: Action.NetworkConnectionAction.LocalPortDetails.Port
          dst_ip: Action.NetworkConnectionAction.RemoteIpDetails.IpAddressV4
          dst_port: Action.NetworkConnectionAction.RemotePortDetails.Port
rules:
  - {when: Vulnerabilities.Id, set: {activity: vulnerability_finding.create}}
  - {when: Compliance.Status, set: {activity: compliance_finding.create}}
  - {when: Types~Sensitive Data, set: {activity: data_security_finding.create}}
