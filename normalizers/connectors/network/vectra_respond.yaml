title: Vectra Respond
about: Entity scoring events.
set: {vendor: Vectra AI, product: Respond}
formats:
  - decode: json
    require: [entity_id, urgency_score, event_timestamp|attack_rating]
    set: {event_type: entity_scoring, activity: detection_finding.update}
    map:
      observed_at: event_timestamp
      entity_id: entity_id
      action: category
      message: last_detection.type
      severity: severity
      finding_title: [last_detection.type, category]
      finding_id: last_detection.id
    rules:
      # An account's name begins with its realm, such as `O365:`.
      - when: type=account
        from: name
        match: '(?:\w++:)?%{REST:user}'
      - when: not type=account
        map: {host: name}
