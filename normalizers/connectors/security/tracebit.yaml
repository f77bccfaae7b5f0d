title: Tracebit
about: Canary alerts.
set: {vendor: Tracebit, product: Tracebit, activity: detection_finding.create}
formats:
  - decode: json
    require: discriminator.type~tracebit_
    map:
      observed_at: timestamp
      event_type: [discriminator.subtype, discriminator.type]
      entity_id: alert_id
      action: event.operation
      user: principal.id
      src_ip: event.request.ip
      message: message
      severity: severity
      finding_title: message
      finding_id: alert_id
      user_agent: event.request.user_agent.raw
