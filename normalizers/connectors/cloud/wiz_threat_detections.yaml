title: Wiz Defend
about: Threat detections, from the API or a webhook.
set: {vendor: Wiz, product: Wiz Defend, activity: detection_finding.create}
formats:
  - decode: json
    require: [triggeringEvents, ruleMatch|primaryResource|tdrId|threatId]
    set: {event_type: detection}
    map:
      observed_at: [createdAt, updatedAt]
      entity_id: id
      action: [ruleMatch.rule.name, title]
      message: [description, $action]
      severity: severity
      host: primaryResource.name
      user: [primaryActor.name, actors.name]
      src_ip: [triggeringEvents.nodes.actorIP, triggeringEvents.actorIP]
      finding_title: $action
      finding_id: id
      rule_name: ruleMatch.rule.name
      rule_id: [ruleMatch.rule.id, tdrId]
      attack_ids: mitreTechniques
      resource: primaryResource.name
      resource_type: primaryResource.type
      cloud_account: [cloudAccounts.externalId, cloudAccounts.id]
      cloud_region: primaryResource.region
