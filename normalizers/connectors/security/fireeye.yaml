title: FireEye
about: Alerts from the network, email and endpoint appliances, in CEF, LEEF or JSON.
programs: [fenotify]
set: {vendor: FireEye, product: FireEye, activity: detection_finding.create}
formats:
  - use: [cef, fireeye_cef]
    require: deviceVendor=FireEye
  - use: leef
    require: deviceVendor=FireEye
    map:
      message: sname
      finding_title: [sname, eventId]
      malware: sname
  - decode: json
    require: [alert, appliance, product]
    map:
      observed_at: alert.occurred
      event_type: alert.name
      host: appliance
      src_ip: alert.src.ip
      src_port: alert.src.port
      dst_ip: alert.dst.ip
      dst_port: alert.dst.port
      protocol: alert.explanation.protocol
      entity_id: alert.id
      action: alert.action
      outcome: alert.action
      severity: {from: alert.severity, values: {minr: low, majr: high, crit: critical}}
      message: alert.explanation.malware-detected.malware.name
      file_hash: alert.explanation.malware-detected.malware.md5sum
      finding_title: [$message, alert.name]
      finding_id: alert.id
      malware: $message
      disposition: alert.action
      src_mac: alert.src.mac
      dst_mac: alert.dst.mac
      src_host: alert.src.host
