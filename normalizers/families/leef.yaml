about: The standard attributes of the IBM Log Event Extended Format.
decode: leef
map:
  observed_at: devTime
  event_type: [cat, eventId]
  host: [identHostName, devName, dvchost]
  user: [usrName, accountName, suser, duser]
  src_ip: [src, identSrc]
  src_port: [srcPort, spt]
  dst_ip: dst
  dst_port: [dstPort, dpt]
  protocol: proto
  action: [action, Action, act]
  outcome: [outcome, result, action, Action, act]
  severity: {from: sev, ranges: {0: info, 2: low, 4: medium, 7: high, 9: critical}}
  message: [msg, message, description]
  file_name: [fileName, fname]
  file_hash: fileHash
  url: [url, request]
  http_method: [requestMethod, method]
  event_code: eventId
  reason: reason
  disposition: [action, Action, act]
  src_mac: srcMAC
  dst_mac: dstMAC
  src_bytes: srcBytes
  dst_bytes: dstBytes
  total_bytes: totalBytes
  src_packets: srcPackets
  dst_packets: dstPackets
  src_nat_ip: srcPostNAT
  src_nat_port: srcPostNATPort
  dst_nat_ip: dstPostNAT
  dst_nat_port: dstPostNATPort
  rule_name: policy
  resource: resource
  user_agent: userAgent
rules:
  - when: sev~[A-Za-z]
    map: {severity: sev}
