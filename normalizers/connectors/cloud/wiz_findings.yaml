title: Wiz findings
about: Cloud configuration and vulnerability findings.
set: {vendor: Wiz, product: Wiz}
formats:
  - decode: json
    require: [targetExternalId|analyzedAt, rule, result|resource]
    set: {event_type: configuration_finding, activity: compliance_finding.create}
    map:
      observed_at: [analyzedAt, firstSeenAt]
      entity_id: [resource.providerId, resource.id, id]
      action: status
      message: rule.name
      severity: severity
      outcome: result
      finding_title: rule.name
      finding_id: id
      rule_name: rule.name
      rule_id: rule.id
      resource: resource.name
      resource_type: resource.type
      cloud_account: resource.subscription.externalId
      cloud_region: resource.region
      activity: {from: status, values: {RESOLVED|REJECTED: close, IN_PROGRESS: update}}
  - decode: json
    require: [vulnerableAsset, name|detailedName]
    set: {event_type: vulnerability, activity: vulnerability_finding.create}
    map:
      observed_at: [lastDetectedAt, firstDetectedAt]
      entity_id: [vulnerableAsset.id, id]
      host: vulnerableAsset.name
      action: status
      message: name
      file_name: locationPath
      severity: [severity, vendorSeverity, CVSSSeverity]
      finding_title: name
      finding_id: id
      cve_ids: name
      resource: vulnerableAsset.name
      resource_type: vulnerableAsset.type
      cloud_account: vulnerableAsset.subscriptionExternalId
      cloud_region: vulnerableAsset.region
      activity: {from: status, values: {RESOLVED|REJECTED: close, IN_PROGRESS: update}}
