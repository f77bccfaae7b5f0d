title: Hornetsecurity 365 Total Protection
about: Email tracking records.
set: {vendor: Hornetsecurity, product: 365 Total Protection, activity: email_activity.scan}
formats:
  - decode: json
    require: [comm_partner|es_mail_id, owner|msg_id]
    set: {event_type: message}
    map:
      observed_at: date
      entity_id: [message_id, msg_id]
      host: gateway
      user: owner
      src_ip: source_ip
      dst_ip: destination_ip
      action: [status.text, classification.text]
      message: subject
      outcome: {from: smtp_status_code, ranges: {200: success, 400: failure}}
      email_subject: subject
      email_id: message_id
      src_host: source_hostname
      dst_host: destination_hostname
      reason: reason
      direction: {from: direction, values: {1: inbound, 2: outbound}}
    rules:
      - {when: direction=1, map: {email_from: comm_partner, email_to: owner}}
      - map: {email_from: owner, email_to: comm_partner}
