title: Check Point Harmony Mobile
about: Device alerts.
dates: month_first
timezone: UTC
set: {vendor: Check Point, product: Harmony Mobile, activity: detection_finding.create}
formats:
  - decode: json
    require: [attack_vector, threat_factors|device_rooted|mdm_uuid]
    set: {event_type: alert}
    map:
      observed_at: [event_timestamp, backend_last_updated]
      host: name
      entity_id: device_id
      action: event
      message: ["{threat_factors}: {details}", threat_factors]
      severity: severity
      finding_title: threat_factors
      host_id: device_id
      user_email: email
    rules:
      - when: email~[^@]++@
        map: {user: email}
