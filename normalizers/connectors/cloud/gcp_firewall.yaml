title: Google Cloud firewall
about: VPC firewall rule logs.
unique: true
set: {product: VPC firewall}
formats:
  - use: gcp_connection
    require: [jsonPayload.connection, jsonPayload.disposition|jsonPayload.rule_details]
    set: {event_type: traffic}
    map:
      host: jsonPayload.instance.vm_name
      entity_id: jsonPayload.rule_details.reference
      action: {from: [jsonPayload.disposition, jsonPayload.rule_details.action], lower: true}
      outcome: $action
      disposition: $action
      direction: jsonPayload.rule_details.direction
      rule_name: jsonPayload.rule_details.reference
      cloud_region: jsonPayload.instance.region
