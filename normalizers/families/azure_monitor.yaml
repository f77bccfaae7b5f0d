about: The envelope that Azure Monitor puts round every resource log that it exports.
decode: json
timezone: UTC
require: [time|timeStamp|timestamp, operationName|category]
set: {vendor: Microsoft, cloud_provider: azure}
map:
  observed_at: [time, timeStamp, timestamp]
  event_type: category
  entity_id: [resourceId, ResourceId]
  action: operationName
  src_ip: callerIpAddress
  user:
    - identity.claims."http://schemas.xmlsoap.org/ws/2005/05/identity/claims/upn"
    - identity.claim."http://schemas.xmlsoap.org/ws/2005/05/identity/claims/upn"
    - identity.claim.upn
    - identity.claims."http://schemas.xmlsoap.org/ws/2005/05/identity/claims/name"
  outcome: resultType
  severity: [level, Level]
  message: resultDescription
  cloud_region: location
rules:
  - {from: $entity_id, match: '(?i:/subscriptions/)(?P<$cloud_account>[^/]++)', continue: true}
  # Some services write a US date and a 12-hour clock.
  - when: not $observed_at
    map:
      observed_at: {from: time, layout: '%m/%d/%Y %I:%M:%S %p'}
