about: JSON from the Strata Logging Service.
decode: json
require: [LogType, DeviceSN|LogSourceID, TimeGenerated|TimeReceived|EventTime]
map:
  observed_at: [TimeGeneratedHighResolution, TimeGenerated, EventTime, TimeReceived]
  event_type: {from: LogType, lower: true}
  host: [DeviceName, LogSourceName]
  entity_id: [DeviceSN, LogSourceID]
  user: [SourceUser, SourceUserName, User, AdminUsername, DestinationUser]
  src_ip: [SourceAddress, SourceIP, PublicIPv4, PublicIPv6, SourceIPv6, IPAddress]
  src_port: SourcePort
  dst_ip: [DestinationAddress, DNSResolverIP]
  dst_port: DestinationPort
  protocol: Protocol
  action: [Action, EventIDValue, EventName, AuthEvent, Subtype]
  outcome: [EventStatus, EventResult]
  severity: [VendorSeverity, Severity]
  message: [EventDescription, Description, ThreatName, ThreatID]
  file_name: FileName
  file_hash: FileHash
  domain: [FQDN, URLDomain, ServerNameIndication]
  url: URL
  http_method: HTTPMethod
  rule_name: [Rule, HipMatchName, AuthenticationPolicy]
  rule_id: RuleUUID
  application: Application
  session_id: SessionID
  src_zone: FromZone
  dst_zone: ToZone
  src_interface: InboundInterface
  dst_interface: OutboundInterface
  src_nat_ip: NATSource
  src_nat_port: NATSourcePort
  dst_nat_ip: NATDestination
  dst_nat_port: NATDestinationPort
  src_bytes: BytesSent
  dst_bytes: BytesReceived
  src_packets: PacketsSent
  dst_packets: PacketsReceived
  src_host: [SourceDeviceHost, EndpointDeviceName]
  src_mac: SourceDeviceMac
  reason: [SessionEndReason, ConnectionError]
  finding_title: [ThreatID, ThreatName]
  user_agent: UserAgent
  referrer: Referer
  dns_type: RecordType
  tls_server_name: ServerNameIndication
  auth_method: AuthMethod
  email_subject: EmailSubject
  resource: EventPath
rules:
  - use: panos_verdict
