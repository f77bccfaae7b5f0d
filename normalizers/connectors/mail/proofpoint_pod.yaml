title: Proofpoint on Demand
about: Message and mail log records from the log stream.
set: {vendor: Proofpoint, product: On Demand, activity: email_activity.other}
formats:
  - decode: json
    require: [guid, filter|envelope|msgParts|part_uuid]
    map:
      observed_at: ts
      event_type: {from: type, default: message}
      entity_id: guid
      host: metadata.origin.data.agent
      user: envelope.from
      src_ip: connection.ip
      action: [filter.disposition, disposition]
      message: [msg.normalizedHeader.subject, msg.header.subject]
      url: [url, msgParts.urls.url]
      file_name: msgParts.detectedName
      file_hash: msgParts.sha256
      outcome: {from: $action, values: {continue|accept|deliver: success, discard|reject|quarantine: failure}}
      activity: {from: type, values: {msgParts: email_file_activity.scan, msgPartsUrl: email_url_activity.scan}, default: email_activity.scan}
      disposition: {from: $action, values: {continue|accept|deliver: allowed, discard: dropped, reject: rejected, quarantine: quarantined}}
      email_from: [msg.parsedAddresses.from, envelope.from]
      email_to: [envelope.rcpts, msg.parsedAddresses.to]
      email_subject: $message
      email_id: [msg.normalizedHeader.message-id, msg.header.message-id]
      direction: filter.routeDirection
      total_bytes: msg.sizeBytes
      rule_name: [filter.quarantine.rule, "filter.actions[isFinal=true].rule"]
      malware: filter.modules.av.virusNames
      src_host: connection.host
      session_id: connection.sid
      tls_version: connection.tls.inbound.version
      tls_cipher: connection.tls.inbound.cipher
      file_md5: msgParts.md5
      file_size: msgParts.detectedSizeBytes
  - decode: json
    require: [sm, ts, pps|data|metadata]
    set: {event_type: maillog}
    map:
      observed_at: ts
      entity_id: sm.qid
      host: pps.agent
      user: sm.from
      message: [data, sm.stat]
      email_from: sm.from
      email_to: sm.to
      email_id: sm.msgid
    rules:
      - {when: sm.to, set: {activity: email_activity.send}, continue: true}
      - {when: sm.from, set: {activity: email_activity.receive}, continue: true}
      - {when: not tls.cipher=NONE, map: {tls_version: tls.version, tls_cipher: tls.cipher}, continue: true}
      - when: sm.dsn~2
        continue: true
        set: {outcome: success}
      - when: sm.dsn~[45]
        continue: true
        set: {outcome: failure}
      - when: sm.from
        from: sm.relay
        match: '[^\[]*+\[(?:IPv6:)?%{IP:src_ip}\]'
      - from: sm.relay
        match: '[^\[]*+\[(?:IPv6:)?%{IP:dst_ip}\]'
