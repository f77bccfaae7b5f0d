title: WatchGuard EPDR
about: Security events from the endpoint management API.
timezone: UTC
set: {vendor: WatchGuard, product: EPDR, activity: detection_finding.create}
formats:
  - decode: json
    require: [device_id, host_name, site_id|account_id|custom_group_folder_id|item_name|rule_mitre|dwell_time]
    set: {event_type: security_event, severity: medium}
    map:
      observed_at: [date, security_event_date]
      host: host_name
      user: [user_name, source_user]
      src_ip: [source_ip, local_ip_address, ip_address]
      dst_ip: remote_ip_address
      entity_id: device_id
      action: action
      message: [malware_name, rule_name, item_name]
      file_name: [path, item_name]
      file_hash: [hash, sha256]
      cloud_account: account_id
      host_id: device_id
      malware: malware_name
      finding_title: [malware_name, rule_name]
      rule_name: rule_name
      rule_id: rule_id
      attack_ids: rule_mitre
      file_sha256: sha256
