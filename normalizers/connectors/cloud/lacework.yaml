title: Lacework
about: Alerts, from the API or a webhook.
set: {vendor: Lacework, product: Lacework, activity: detection_finding.create}
formats:
  - decode: json
    require: [alertId, alertName|alertType, alertInfo|derivedFields|startTime]
    set: {event_type: alert}
    map:
      observed_at: startTime
      entity_id: alertId
      action: alertType
      message: [alertInfo.subject, alertName]
      severity: severity
      event_code: alertType
      finding_title: alertName
      finding_id: alertId
      rule_id: policyId
      activity: {from: status, values: {Closed: close}}
    rules:
      - from: alertInfo.description
        match: '(?i:.{0,400}?(?:\bIP(?: address)?|\bfrom)[ :]++)%{IPV4:src_ip}'
  - decode: json
    require: [event_title, event_link, lacework_account]
    set: {event_type: alert}
    map:
      observed_at: event_timestamp
      entity_id: event_id
      action: event_type
      message: event_title
      severity: {from: event_severity, ranges: {1: critical, 2: high, 3: medium, 4: low, 5: info}}
      event_code: event_type
      finding_title: event_title
      finding_id: event_id
