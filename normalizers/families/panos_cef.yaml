about: CEF from PAN-OS and the Strata Logging Service.
use: cef
require: [deviceVendor=Palo Alto Networks, deviceProduct=PAN-OS|LF|Panorama]
map:
  event_type: {from: deviceEventClassId, lower: true}
  host: [PanOSDeviceName, dvchost]
  user: [suser, PanOSSourceUserName, PanOSSourceUser, duser, duser0]
  src_ip: [src, PanOSSourceAddress, PanOSSourceIP, PanOSPublicIPv4, PanOSPublicIPv6, c6a2]
  dst_ip: [dst, PanOSDestinationAddress, c6a3]
  entity_id: [deviceExternalId, PanOSDeviceSN]
  action: [act, PanOSEventIDValue, PanOSEventID, name]
  outcome: [PanOSEventStatus, outcome]
  severity: {from: severity, ranges: {0: info, 2: low, 3: medium, 4: high, 5: critical}}
  message: [msg, PanOSDescription, PanOSEventDescription, PanOSThreatID, name]
  file_hash: [fileHash, PanOSFileHash]
  http_method: [requestMethod, PanOSHTTPMethod]
  rule_name: [Rule, PanOSRule, PanOSHipMatchName]
  rule_id: PanOSRuleUUID
  session_id: SessionID
  src_zone: [FromZone, Source Zone]
  dst_zone: [ToZone, Destination Zone]
  src_packets: PanOSPacketsSent
  dst_packets: PanOSPacketsReceived
  src_host: [PanOSSourceDeviceHost, PanOSEndpointDeviceName]
  referrer: [requestContext, PanOSReferer]
  auth_method: PanOSAuthMethod
  finding_title: PanOSThreatID
rules:
  # The firewall's own template has the type and subtype the other way round.
  - {when: not deviceProduct=LF, map: {event_type: {from: name, lower: true}}, continue: true}
  - {when: $event_type=traffic|userid|hipmatch|iptag|decryption|globalprotect, set: {severity: info}, continue: true}
  - {from: $user, match: '(?P<user_domain>[^\\]++)\\++%{REST:user}', continue: true}
  - {when: user_domain, map: {user_domain: user_domain}, continue: true}
  - use: panos_verdict
