title: Claroty xDome
about: Communication events, alerts, device changes and vulnerabilities in CEF.
set: {vendor: Claroty, product: xDome, activity: detection_finding.create}
formats:
  - use: cef
    require: deviceVendor=Claroty|Medigate
    map:
      observed_at: [event_timestamp, alert_timestamp, timestamp]
      event_type: [event_type, alert_type_name, msg_category, name]
      user: username
      src_ip: src_ip
      src_port: src_port
      dst_ip: [dst_ip, external_ip]
      dst_port: dst_port
      protocol: ip_protocol
      entity_id: device_uid
      message: [event_description, alert_description]
      file_name: file_name
      domain: domain
      event_code: event_type
      src_mac: src_mac
      dst_mac: dst_mac
      host_id: device_uid
      finding_title: [alert_name, alert_type_name, event_type, name]
      finding_id: alert_id
      cve_ids: [vulnerability_name, cve_ids]
    rules:
      - {when: $domain=none, set: {domain: ""}, continue: true}
      - {when: $protocol=none, set: {protocol: ""}, continue: true}
      - {when: $user=None, set: {user: ""}}
rules:
  - {when: vulnerability_name, set: {activity: vulnerability_finding.create}}
  - when: 'event_type~(?i:.*login)'
    set: {activity: authentication.logon}
    rules:
      - {when: 'event_type~(?i:.*(?:fail|unsuccessful))', set: {outcome: failure}}
      - {when: 'event_type~(?i:.*success)', set: {outcome: success}}
