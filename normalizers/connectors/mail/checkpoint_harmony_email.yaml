title: Check Point Harmony Email
about: Security events, as forwarded to a SIEM or read from the API.
set: {vendor: Check Point, product: Harmony Email, activity: detection_finding.create}
formats:
  - decode: json
    require: event.security_event
    map:
      observed_at: event.security_event.time
      event_type: {from: event.security_event.entity_info.entity_sub_type, default: security_event}
      entity_id: event.security_event.entity_info.entity_id
      user: [event.entity.entity_payload.from_email, event.security_event.saas_info.saas_actor_payload.email]
      src_ip: [event.entity.entity_payload.sender_client_ip, event.entity.entity_payload.sender_server_ip]
      action:
        - event.security_event.security_event_action.action_type
        - event.security_event.entity_payload.current_state
      message: event.security_event.entity_payload.description_text
      outcome: {from: event.security_event.entity_payload.current_state, values: {remediated: failure}}
      finding_title: [event.security_event.entity_payload.description_text, $event_type]
      finding_id: event.security_event.entity_info.entity_id
      email_from: event.entity.entity_payload.from_email
      email_to: [event.entity.entity_payload.recipients, event.entity.entity_payload.to]
      email_subject: event.entity.entity_payload.subject
      email_id: event.entity.entity_payload.internet_message_id
      severity:
        from: event.security_event.entity_payload.severity
        ranges: {1: info, 2: low, 3: medium, 4: high, 5: critical}
  - decode: json
    require: [eventId, saas, eventCreated]
    map:
      observed_at: eventCreated
      event_type: {from: type, default: security_event}
      entity_id: entityId
      user: senderAddress
      action: state
      message: description
      outcome: {from: state, values: {remediated: failure}}
      severity: {from: severity, ranges: {1: info, 2: low, 3: medium, 4: high, 5: critical}}
      finding_title: [description, type]
      finding_id: eventId
      email_from: senderAddress
