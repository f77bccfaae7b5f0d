title: Cisco Secure Endpoint
about: Events, bare or inside the API's `data`.
set: {vendor: Cisco, product: Secure Endpoint}
formats:
  - decode: json
    require: [event_type_id, event_type, connector_guid|computer|timestamp_nanoseconds]
  - decode: json
    require: [data.event_type_id, data.event_type]
    prepare: envelope.lift_data
rules:
  - map:
      observed_at: [date, timestamp]
      event_type: event_type
      action: event_type
      entity_id: connector_guid
      host: computer.hostname
      user: computer.user
      process: [file.parent.file_name, network_info.parent.file_name]
      src_ip: [network_info.local_ip, computer.network_addresses.ip]
      src_port: network_info.local_port
      dst_ip: network_info.remote_ip
      dst_port: network_info.remote_port
      protocol: network_info.nfm.protocol
      url: network_info.dirty_url
      file_name: [file.file_path, file.file_name]
      file_hash: file.identity.sha256
      message:
        - detection
        - cloud_ioc.short_description
        - threat_hunting.incident_title
        - error.description
        - scan.description
      severity: {from: severity, default: info}
      event_code: event_type_id
      host_id: connector_guid
      pid: [file.parent.process_id, network_info.parent.process_id]
      process_md5: [file.parent.identity.md5, network_info.parent.identity.md5]
      process_sha1: [file.parent.identity.sha1, network_info.parent.identity.sha1]
      process_sha256: [file.parent.identity.sha256, network_info.parent.identity.sha256]
      command_line: command_line.arguments
      file_path: file.file_path
      file_md5: file.identity.md5
      file_sha1: file.identity.sha1
      file_sha256: file.identity.sha256
      malware: detection
      finding_title: [detection, cloud_ioc.short_description, threat_hunting.incident_title]
      finding_id: detection_id
      attack_ids: [techniques, threat_hunting.techniques.*.external_id]
      cve_ids: vulnerabilities.*.cve
      reason: error.description
    rules:
      - {when: event_type~Vulnerable, set: {activity: vulnerability_finding.create}}
      - {when: event_type~Scan Started, set: {activity: scan_activity.started}}
      - {when: event_type~Scan Completed, set: {activity: scan_activity.completed}}
      - {when: event_type~Scan Failed, set: {activity: scan_activity.error}}
      - {when: event_type~File Fetch, set: {activity: file_activity.read}}
      - {when: event_type~Endpoint Isolation, set: {activity: remediation_activity.other}}
      - {when: event_type~.*Threat Quarantined, set: {activity: detection_finding.update, disposition: quarantined}}
      - {when: event_type~.*Quarantin, set: {activity: detection_finding.update}}
      - {when: 'event_type~.*(?:Update|Install|Uninstall|Reboot|Fault)', set: {activity: application_lifecycle.other}}
      - {when: 'event_type~.*(?:Detect|Threat|Malware|Exploit|IOC)', set: {activity: detection_finding.create}}
      - {when: severity|detection|cloud_ioc|threat_hunting, set: {activity: detection_finding.create}}
      - set: {activity: application_lifecycle.other}
