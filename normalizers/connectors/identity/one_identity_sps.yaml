title: One Identity Safeguard for Privileged Sessions
about: Session, authentication, command and file transfer events in CEF.
set: {vendor: One Identity, product: Safeguard for Privileged Sessions}
formats:
  - use: cef
    require: [deviceVendor=OneIdentity|One Identity, deviceProduct=SPS]
    map:
      event_type: name
      entity_id: Session ID
      message: Command
      session_id: Session ID
      command_line: Command
      activity:
        from: name
        values:
          ServerAuthenticationSuccess|ServerAuthenticationFailure|GatewayAuthenticationFailure: authentication.logon
          ServerConnect: network_activity.open
          SessionClosed: network_activity.close
          CommandChannelEvent: process_activity.launch
          FileTransfer: file_activity.other
        default: network_activity.other
    rules:
      - {when: 'name~\w+Success$', set: {outcome: success}}
      - {when: 'name~\w+Failure$', set: {outcome: failure, severity: medium}}
