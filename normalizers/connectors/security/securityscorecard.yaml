title: SecurityScorecard
about: Rule webhooks on score changes, issues and breaches.
set: {vendor: SecurityScorecard, product: SecurityScorecard, activity: vulnerability_finding.create}
formats:
  - decode: json
    require: [trigger.type, scorecard_id]
    map:
      observed_at: created_at
      event_type: trigger.type
      entity_id: scorecard_id
      domain: domain
      message: trigger.breach.description
      severity: trigger.severity
      finding_title: trigger.type
      activity: {from: trigger.type, values: {breach_reported: detection_finding.create}}
