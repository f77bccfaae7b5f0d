title: Digital Shadows SearchLight
about: Alerts and incidents.
set: {vendor: ReliaQuest, product: SearchLight, activity: detection_finding.create}
formats:
  - decode: json
    require: [classification, raised|title, risk-assessment|risk-level|portal-id|assets]
    set: {event_type: alert}
    map:
      observed_at: raised
      entity_id: id
      action: classification
      message: title
      severity: [risk-assessment.risk-level, risk-level]
      finding_title: title
      finding_id: id
