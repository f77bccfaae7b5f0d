about: The standard keys of the ArcSight Common Event Format.
decode: cef
map:
  observed_at: [rt, end, start, deviceReceiptTime]
  event_type: [cat, deviceEventClassId]
  host: [dvchost, dvc]
  process: [sproc, dproc, deviceProcessName]
  user: [suser, duser, suid, duid]
  src_ip: [src, c6a2]
  src_port: spt
  dst_ip: [dst, c6a3]
  dst_port: dpt
  protocol: proto
  entity_id: [deviceExternalId]
  action: [act, name]
  outcome: [outcome, act]
  severity: {from: severity, ranges: {0: info, 1: low, 4: medium, 7: high, 9: critical}}
  message: [msg, name]
  file_name: [fname, filePath]
  file_hash: fileHash
  domain: destinationDnsDomain
  url: request
  http_method: [requestMethod, method]
  event_code: deviceEventClassId
  reason: reason
  disposition: act
  direction: {from: deviceDirection, values: {0|inbound: inbound, 1|outbound: outbound}}
  user_id: suid
  user_domain: sntdom
  host_ip: dvc
  pid: [spid, dpid, dvcpid]
  file_path: filePath
  file_size: fsize
  src_host: shost
  dst_host: dhost
  src_mac: smac
  dst_mac: dmac
  src_bytes: in
  dst_bytes: out
  src_nat_ip: sourceTranslatedAddress
  src_nat_port: sourceTranslatedPort
  dst_nat_ip: destinationTranslatedAddress
  dst_nat_port: destinationTranslatedPort
  src_interface: deviceInboundInterface
  dst_interface: deviceOutboundInterface
  application: app
  user_agent: requestClientApplication
rules:
  - {when: 'cnt~[2-9]|1\d', map: {count: cnt}, continue: true}
  - when: duser
    continue: true
    rules:
      - {when: suser~., map: {target_user: duser, target_user_id: duid, target_user_domain: dntdom}}
      - map: {user_id: duid, user_domain: dntdom}
  - when: dtz=UTC|GMT|Etc/UTC
    map: {observed_at: "{rt} UTC"}
    continue: true
  - when: [categoryOutcome, not $outcome]
    map: {outcome: {from: categoryOutcome, values: {/success: success, /failure: failure}}}
    continue: true
  - when: severity~[A-Za-z]
    map: {severity: severity}
