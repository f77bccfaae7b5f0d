title: DataDome
about: Attack notifications.
set: {vendor: DataDome, product: Bot Protection, activity: detection_finding.create}
formats:
  - decode: json
    require: [threatName, endpointName, isProtected|requestsCount]
    set: {event_type: attack, severity: medium}
    # The usual form of these dates has no year, and is not read.
    map:
      observed_at: startDateTime
      action: threatName
      message: threatName
      entity_id: endpointName
      outcome: {from: isProtected, values: {"true": failure, "false": success}}
      finding_title: threatName
      resource: endpointName
      disposition: {from: isProtected, values: {"true": blocked, "false": detected}}
