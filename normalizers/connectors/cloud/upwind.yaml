title: Upwind
about: Threat detections.
set: {vendor: Upwind, product: Upwind, activity: detection_finding.create}
formats:
  - decode: json
    require: [first_seen_time, occurrence_count|upwind_console_link, resource|triggers]
    map:
      observed_at: [last_seen_time, first_seen_time]
      event_type: {from: type, default: detection}
      entity_id: id
      action: category
      message: title
      severity: severity
      host: resource.name
      user: triggers.events.data.user_name
      process: triggers.events.data.name
      finding_title: title
      finding_id: id
      rule_name: triggers.policy_name
      rule_id: triggers.policy_id
      attack_ids: mitre_attacks.*.technique_id
      resource: resource.name
      resource_type: resource.type
      cloud_account: resource.cloud_account_id
      cloud_region: resource.region
      command_line: triggers.events.data.command
