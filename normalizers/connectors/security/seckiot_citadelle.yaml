title: Seckiot Citadelle
about: Alerts, assets and vulnerabilities from industrial networks.
set: {vendor: Seckiot, product: Citadelle}
formats:
  - decode: json
    require: [skt, observer|event]
    use: beats
    set: {event_type: alert, activity: detection_finding.create}
    map:
      event_type: event.kind
      host: skt.sensor
      entity_id: [skt.alert_id, vulnerability.id]
      action: rule.name
      severity: {from: event.severity, ranges: {0: info, 1: low, 4: medium, 7: high, 9: critical}}
      message: [rule.description, vulnerability.description]
      finding_title: [rule.name, vulnerability.id]
      finding_id: skt.alert_id
      rule_name: rule.name
      rule_id: rule.uuid
      src_mac: source.mac
      dst_mac: destination.mac
      cve_ids: vulnerability.id
rules:
  - {when: vulnerability.id, set: {activity: vulnerability_finding.create}}
