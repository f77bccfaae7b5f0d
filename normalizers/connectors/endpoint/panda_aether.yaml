title: WatchGuard Endpoint Security (Panda Aether)
about: Security events and counters from the management API.
set: {vendor: Panda Security, product: Aether}
formats:
  - decode: json
    require: [security_event_type|security_event_date, host_name|device_id|site_name]
    # watchguard_epdr reads the same API under its newer name.
    priority: -1
    set: {event_type: detection, severity: medium, activity: detection_finding.create}
    map:
      observed_at: [security_event_date, date]
      action: action
      entity_id: [device_id, event_id, id]
      host: host_name
      user: user_name
      src_ip: ip_address
      file_name: path
      file_hash: hash
      message: [malware_name, item_name]
      malware: malware_name
      finding_title: [malware_name, rule_name, item_name]
      host_id: device_id
  - decode: json
    require: malware_counters|threats_by_av_counters
    set: {event_type: counters, activity: application_lifecycle.other}
