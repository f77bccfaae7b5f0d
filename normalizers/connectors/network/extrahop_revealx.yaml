title: ExtraHop RevealX
about: Detections, from the REST API or in CEF.
set: {vendor: ExtraHop, product: RevealX, activity: detection_finding.create}
formats:
  - decode: json
    require: [risk_score, participants, title|type]
    set: {event_type: detection}
    map:
      observed_at: [start_time, update_time]
      entity_id: id
      action: type
      message: title
      host: ['participants[role=offender].hostname', participants.hostname]
      user: [participants.username, participants.usernames]
      src_ip: participants[role=offender].object_value
      dst_ip: participants[role=victim].object_value
      severity: {from: risk_score, ranges: {0: low, 31: medium, 80: high}}
      finding_title: title
      finding_id: id
      event_code: type
      attack_ids: mitre_techniques.*.id
  - use: cef
    require: deviceVendor=ExtraHop
    map: {finding_title: name}
