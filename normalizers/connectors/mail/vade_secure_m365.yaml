title: Vade for M365
about: Email and remediation logs.
set: {vendor: Vade, product: Vade for M365, activity: email_activity.scan}
formats:
  - decode: json
    require: [date, nb_messages_remediated]
    set: {event_type: remediation, activity: remediation_activity.evict}
    map: {observed_at: date, entity_id: id, action: actions.action, message: [reason, status.status]}
  - decode: json
    require: [date, from_header|to_header, sender_ip|remediation_type|overdict]
    set: {event_type: message}
    map:
      observed_at: date
      entity_id: [message_id, id]
      user: from
      src_ip: sender_ip
      direction: direction
      action: {from: action, lower: true}
      message: subject
      url: urls.url
      file_name: attachments.filename
      file_hash: attachments.hashes.sha256
      outcome: {from: action, values: {NOTHING|BANNER: success, MOVE|DELETE: failure}}
      severity: {from: status, values: {LEGIT: info, PHISHING|MALWARE|SPEAR_PHISHING: high}, default: low}
      email_from: [from, from_header]
      email_to: [to, to_header]
      email_subject: subject
      email_id: message_id
      file_md5: attachments.hashes.md5
      file_sha1: attachments.hashes.sha1
      reason: status
      disposition: {from: action, values: {NOTHING: no_action, BANNER: tagged, MOVE: quarantined, DELETE: deleted}}
