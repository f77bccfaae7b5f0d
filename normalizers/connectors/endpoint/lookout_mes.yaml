title: Lookout Mobile Endpoint Security
about: Threat, device, smishing and audit events from the Mobile Risk API.
unique: true
set: {vendor: Lookout, product: Mobile Endpoint Security}
formats:
  - decode: json
    require: [enterprise_guid, type, change_type|created_time]
    map:
      observed_at: created_time
      event_type: {from: type, lower: true}
      action: {from: change_type, lower: true}
      entity_id: target.guid
      user: [device.info.email, device.email, target.email]
      host: device.info.device_name
      message: [threat.classifications, smishing_alert.detections.category, audit.type]
      process: threat.details.package_name
      file_name: threat.details.file_name
      file_hash: threat.details.package_sha
      url: [threat.details.url, smishing_alert.detections.original_url]
      severity: {from: threat.severity, default: info}
      finding_title: [threat.classifications, smishing_alert.detections.category]
      finding_id: threat.guid
      activity:
        from: ["{type} {change_type}", type]
        values: {THREAT UPDATED: detection_finding.update, THREAT|SMISHING_ALERT: detection_finding.create, DEVICE: inventory_info.log, AUDIT: entity_management.other}
