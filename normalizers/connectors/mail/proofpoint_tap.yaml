title: Proofpoint TAP
about: Messages and clicks from the SIEM API, in JSON.
set: {vendor: Proofpoint, product: TAP, activity: email_activity.scan}
formats:
  - decode: json
    require: [messageTime|clickTime, GUID|threatsInfoMap|threatID|senderIP]
    set: {event_type: message, severity: medium}
    map:
      observed_at: [clickTime, messageTime]
      entity_id: [GUID, messageID]
      user: recipient
      src_ip: [senderIP, clickIP]
      action: [status, eventType]
      url: url
      file_name: messageParts[disposition=attached].filename
      file_hash: messageParts[disposition=attached].sha256
      message: [subject, classification]
      email_from: [fromAddress, sender]
      email_to: [recipient, toAddresses]
      email_subject: subject
      email_id: messageID
      user_agent: userAgent
      rule_name: quarantineRule
      finding_title: [classification, threatsInfoMap.classification]
      finding_id: [threatID, threatsInfoMap.threatID, threatsInfoMap.threatId]
      file_md5: messageParts[disposition=attached].md5
      disposition: {from: $action, values: {delivered|permitted|messagesDelivered|clicksPermitted: allowed, blocked|messagesBlocked|clicksBlocked: blocked}}
      outcome:
        from: $action
        values:
          delivered|permitted|messagesDelivered|clicksPermitted: success
          blocked|messagesBlocked|clicksBlocked: failure
    rules:
      - when: clickTime
        set: {event_type: click, activity: email_url_activity.other}
      - when: quarantineFolder~.
        set: {outcome: failure, disposition: quarantined}
