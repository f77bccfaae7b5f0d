title: Exchange Online message trace
about: Records from the reporting service, PowerShell or Microsoft Graph.
timezone: UTC
dates: locale
set: {vendor: Microsoft, product: Exchange Online, activity: email_activity.other}
formats:
  - decode: json
    require: [MessageTraceId, SenderAddress|RecipientAddress]
    map:
      observed_at: Received
      entity_id: MessageId
      user: SenderAddress
      src_ip: FromIP
      dst_ip: ToIP
      action: Status
      message: Subject
    rules:
      - from: Received
        match: '/Date\((?P<observed_at>\d++)'
  - decode: json
    require: [senderAddress, recipientAddress, receivedDateTime]
    map:
      observed_at: receivedDateTime
      entity_id: messageId
      user: senderAddress
      src_ip: fromIP
      dst_ip: toIP
      action: status
      message: subject
rules:
  - set: {event_type: message}
    map:
      outcome:
        from: $action
        values: {Delivered|Expanded|Resolved: success, Failed|Quarantined|FilteredAsSpam: failure}
      disposition: {from: $action, values: {Delivered: allowed, Quarantined: quarantined, FilteredAsSpam: tagged}}
      email_from: $user
      email_to: [RecipientAddress, recipientAddress]
      email_subject: $message
      email_id: $entity_id
      total_bytes: [Size, size]
