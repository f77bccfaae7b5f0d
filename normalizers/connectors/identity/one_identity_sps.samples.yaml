- raw: 'CEF:0|OneIdentity|SPS|8.0|1|GatewayAuthenticationFailure|0|suser=ines src=192.0.2.7'
  expect: {user: ines, outcome: failure, event_class: authentication, activity: logon, vendor: One Identity,
    product: Safeguard for Privileged Sessions, event_code: 1}
- raw: 'CEF:0|OneIdentity|SPS|8.0|2|SessionClosed|0|cs1=s1 cs1Label=Session ID'
  expect: {entity_id: s1, event_class: network_activity, activity: close, event_code: 2, session_id: s1}
- raw: 'CEF:0|Larkspur|SPS|1|1|Alert|5|src=192.0.2.7'
  rejected: true
- raw: 'CEF:0|OneIdentity|SPS|8.0|1|FileTransfer|0|suser=ines src=192.0.2.7'
  expect: {user: ines, event_class: file_activity, activity: other, event_code: 1}
- raw: 'CEF:0|OneIdentity|SPS|8.0|1|CommandChannelEvent|0|suser=ines src=192.0.2.7'
  expect: {user: ines, event_class: process_activity, activity: launch, event_code: 1}
