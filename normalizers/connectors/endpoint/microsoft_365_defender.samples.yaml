- raw: '{"time":"2026-03-02T10:00:00Z","category":"AdvancedHunting-DeviceNetworkEvents","properties":{"ActionType":"InboundConnectionAccepted","DeviceName":"pc1","RemoteIP":"192.0.2.7","RemotePort":50100,"LocalIP":"198.51.100.9","LocalPort":445,"Protocol":"TcpV4"}}'
  expect:
    event_class: network_activity
    activity: open
    observed_at: '2026-03-02T10:00:00Z'
    event_type: DeviceNetworkEvents
    src_ip: '192.0.2.7'
    dst_port: 445
    protocol: tcp
    outcome: success
- raw: '{"time":"2026-03-02T10:00:00Z","category":"AdvancedHunting-DeviceLogonEvents","properties":{"ActionType":"LogonFailed","AccountName":"ines","RemoteIP":"192.0.2.7"}}'
  expect: {event_class: authentication, activity: logon, user: ines, src_ip: '192.0.2.7', dst_ip: '', outcome: failure}
- raw: '{"incidentId":4,"incidentName":"Phishing","createdTime":"2026-03-02T10:00:00Z","severity":"High","alerts":[{"entities":[{"userPrincipalName":"ines@example.com"}]}]}'
  expect: {event_class: incident_finding, activity: create, event_type: incident, user: ines@example.com, severity: high}
- raw: '{"id":"a1","alertWebUrl":"https://example.com/a1","createdDateTime":"2026-03-02T10:00:00Z","evidence":[{"deviceDnsName":"pc1"}]}'
  expect: {event_class: detection_finding, activity: create, event_type: alert, host: pc1}
- raw: '{"time":"2026-03-02T10:00:00Z","category":"Hunting","properties":{}}'
  rejected: true
- raw: '{"time":"2026-06-09T14:20:01Z","category":"AdvancedHunting-DeviceProcessEvents","properties":{"ActionType":"ProcessCreated","FolderPath":"/bin/id","ProcessId":9,"ProcessCommandLine":"id -u","InitiatingProcessId":3,"InitiatingProcessFolderPath":"/bin/sh","InitiatingProcessMD5":"abababababababababababababababab"}}'
  expect: {event_class: process_activity, activity: launch, pid: 9, parent_pid: 3, parent_process: /bin/sh, process_md5: ""}
- raw: '{"time":"2026-06-09T14:20:01Z","category":"AdvancedHunting-DeviceLogonEvents","properties":{"ActionType":"LogonFailed","AccountName":"ines","AccountDomain":"shop","LogonType":"Network","Protocol":"NTLM"}}'
  expect: {event_class: authentication, activity: logon, outcome: failure, user_domain: shop, logon_type: 3, auth_method: NTLM}
- raw: '{"time":"2026-06-09T14:20:01Z","category":"AdvancedHunting-DeviceRegistryEvents","properties":{"ActionType":"RegistryValueSet","RegistryKey":"HKLM\\Run","RegistryValueName":"Lark"}}'
  expect: {event_class: registry_value_activity, registry_path: 'HKLM\Run\Lark'}
- raw: '{"time":"2026-06-09T14:20:01Z","category":"AdvancedHunting-DeviceFileEvents","properties":{"ActionType":"FileDeleted","FolderPath":"/tmp/a"}}'
  expect: {event_class: file_activity, activity: delete, file_path: /tmp/a}
- raw: '{"time":"2026-06-09T14:20:01Z","category":"AdvancedHunting-EmailEvents","properties":{"SenderFromAddress":"bo@example.net","DeliveryAction":"Blocked"}}'
  expect: {event_class: email_activity, email_from: bo@example.net, disposition: blocked}
- raw: '{"time":"2026-06-09T14:20:01Z","category":"AdvancedHunting-AlertInfo","properties":{"Title":"Lark","AttackTechniques":"[\"PowerShell (T1059.001)\"]"}}'
  expect: {event_class: detection_finding, finding_title: Lark, attack_ids: T1059.001}
