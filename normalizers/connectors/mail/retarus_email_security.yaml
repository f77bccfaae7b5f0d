title: Retarus Email Security
about: Mail transfer and threat events as JSON.
set: {vendor: Retarus, product: Email Security, activity: email_activity.other}
formats:
  - decode: json
    require: [rmxId|customer, class, direction]
    map:
      observed_at: ts
      event_type: type
      host: host
      user: sender
      src_ip: sourceIp
      entity_id: rmxId
      action: [status, subtype]
      outcome: {from: status, values: {ACCEPTED|DELIVERED: success, DROPPED|REJECTED|QUARANTINED|BOUNCED|INFECTED: failure}}
      severity: {from: class, values: {THREAT: high}}
      message: [metaData.details, metaData.header.subject]
      file_hash: metaData.checksum
      url: metaData.url
      activity: {from: subtype, values: {INCOMING: email_activity.receive, OUTGOING: email_activity.send}}
      disposition: {from: status, values: {ACCEPTED|DELIVERED: allowed, DROPPED: dropped, REJECTED|BOUNCED: rejected, QUARANTINED: quarantined, INFECTED|SUSPICIOUS|DETECTED: detected}}
      direction: direction
      email_from: [metaData.header.from, sender]
      email_to: recipient
      email_subject: metaData.header.subject
      email_id: mimeId
      tls_version: metaData.transportEncryption.protocol
      tls_cipher: metaData.transportEncryption.cipherSuite
    rules:
      - {when: class=THREAT, set: {activity: detection_finding.create}, map: {finding_title: [metaData.details, type]}, continue: true}
      - {when: metaData.threatType=VIRUS, map: {malware: metaData.details}}
