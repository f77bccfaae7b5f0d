title: Sophos Central
about: Events and alerts from the SIEM API or its script, in JSON or CEF.
set: {vendor: Sophos, product: Central}
formats:
  - decode: json
    require: ['type~Event::', customer_id|endpoint_id|endpoint_type]
    map:
      observed_at: [rt, created_at, when, end]
      event_type: {from: [group, datastream], lower: true}
      action: type
      entity_id: [endpoint_id, data.endpoint_id]
      host: [dhost, location]
      src_ip: [source_info.ip, data.source_info.ip]
      message: [name, description]
      file_name: [filePath, core_remedy_items.items.descriptor]
      file_hash: appSha256
      severity: severity
      event_code: type
      host_id: [endpoint_id, data.endpoint_id]
      user_id: [duid, user_id]
      malware: threat
      rule_name: threat
    rules:
      - when: not $event_type~.
        continue: true
        set: {event_type: alert}
      - when: not suser|source=n/a
        continue: true
        map: {user: [suser, source]}
      - when: type~.*(?:Blocked|Violation|Prevented|Failed)
        set: {outcome: failure}
  - use: cef
    require: [deviceVendor=sophos, deviceProduct=sophos central]
    map: {host: dhost, src_ip: [source_info_ip, $src_ip], action: deviceEventClassId}
rules:
  - when: $action~.*DataLossPrevention
    set: {activity: data_security_finding.create}
    rules:
      - {match: '.*? Rule names: .(?P<$rule_name>[^′'']++)', continue: true}
      - match: '.*? File size: (?P<$file_size>\d++) ++Source path: (?P<$file_path>.+?)(?: ++Destination (?:path|type): |$)'
  - when: $action~.*::(?:Web|Download)
    set: {activity: http_activity.other}
    rules:
      - match: '[^''"]*+[''"](?P<url>[^''" ]++)[''"]'
  - {when: '$action~.*Application::', set: {activity: process_activity.launch}}
  - {when: '$action~.*ScanComplete', set: {activity: scan_activity.completed}}
  - {when: '$action~.*UserAutoCreated', set: {activity: account_change.create}}
  - {when: '$action~.*(?:Update(?:Success|Fail))', set: {activity: application_lifecycle.update}}
  - {when: '$action~.*Compliant', set: {activity: compliance_finding.update}}
  - when: '$action~.*(?:Threat|Detection|Pua|Hmpa|CoreClean|Exploit|Behavior|Amsi|Ips)'
    set: {activity: detection_finding.create}
    rules:
      - match: "[^']*+'(?P<$finding_title>[^']++)' at '(?P<$file_path>.+)'"
  - set: {activity: application_lifecycle.other}
