about: The common schema of Microsoft 365 audit records, which Power BI and Fabric activity events share.
decode: json
timezone: UTC
map:
  observed_at: CreationTime
  action: Operation
  user: UserId
  src_ip: [ClientIP, ClientIPAddress, ActorIpAddress]
  entity_id: ObjectId
  outcome: [ResultStatus, IsSuccess]
  event_code: RecordType
  event_provider: Workload
  user_id: UserId
  cloud_account: OrganizationId
  user_agent: [UserAgent, 'ExtendedProperties[Name=UserAgent].Value']
  resource: ObjectId
