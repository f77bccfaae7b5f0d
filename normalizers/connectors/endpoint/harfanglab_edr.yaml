title: HarfangLab EDR
about: Alerts, threats and endpoint telemetry.
set: {vendor: HarfangLab, product: EDR}
formats:
  - decode: json
    require: [agent.agentid|agent.hostname, log_type|@event_create_date|alert_unique_id]
  - decode: json
    require:
      - log_type=threat|alert|eventlog|investigation|process|network|authentication|dns_resolution|auditlog|agentlog
      - tenant|agents|rule_count|@event_create_date
  - decode: json
    require: ['@event_create_date', agent|tenant|log_type|rule_id|groups|detection_date]
  - decode: json
    require: [log_type, tenant|agent|groups|object_type]
    detect: false
rules:
  - continue: true
    map:
      observed_at: ['@event_create_date', alert_time, timestamp, '@timestamp', last_seen, creation_date]
      event_type: {from: [log_type, alert_type], default: telemetry}
      host: [agent.hostname, computer_name, agents.agent_hostname]
      entity_id: [alert_unique_id, agent.agentid, id]
      action: [rule_name, event_id, object_type]
      user:
        - target_username
        - username
        - process.username
        - event_data.SubjectUserName
        - event_data.TargetUserName
        - impacted_users.user_name
      process: [process.image_name, image_name, process_image_path, event_data.ProcessName]
      src_ip: [saddr, source_address, event_data.IpAddress, network.saddr]
      src_port: [sport, event_data.IpPort, network.sport]
      dst_ip: [daddr, network.daddr]
      dst_port: [dport, network.dport]
      domain: requested_name
      url: [url, source_url]
      http_method: [method, request_method]
      file_name: path
      file_hash: [process.hashes.sha256, hashes.sha256]
      message: [msg, rules.rule_name, commandline]
      outcome: success
      severity: level
      event_code: [event_id, windows.event_id, eventlog.event_id]
      event_provider: source_name
      host_id: agent.agentid
      user_id: [windows.target_sid, usersid, user_sid, process.usersid, event_data.SubjectUserSid]
      target_user: [target_username, event_data.TargetUserName, eventlog.event_data.TargetUserName]
      target_user_id: [windows.target_sid, event_data.TargetUserSid, eventlog.event_data.TargetUserSid]
      target_user_domain: [event_data.TargetDomainName, eventlog.event_data.TargetDomainName]
      user_domain: event_data.SubjectDomainName
      logon_type: [windows.logon_type, event_data.LogonType]
      pid: [process.pid, pid]
      host_ip: agent.ipaddress
      session_id: [process.logonid, logonid, event_data.TargetLogonId]
      src_host: event_data.WorkstationName
      process_uid: [process.process_unique_id, process_unique_id, source_process_unique_id]
      process_path: [process.image_name, image_name, process_image_path, source_image, exe, event_data.ProcessName]
      command_line: [process.commandline, commandline, process_commandline, cmdline]
      working_directory: [process.current_directory, current_directory]
      process_md5: process.hashes.md5
      process_sha1: process.hashes.sha1
      process_sha256: process.hashes.sha256
      parent_process: [process.parent_image, parent_image]
      parent_pid: [process.ppid, ppid]
      parent_command_line: [process.parent_commandline, parent_commandline]
      target_process: target_image
      file_path: [event_path, imagepath, library_path, script_path, detection.file_path, details_file.target_filename, binaryinfo.fullpath, path]
      file_size: [imagesize, driverload.imagesize, written_file_size]
      file_md5: [hashes.md5, written_file_hashes.md5, detection.file_hashes.md5, process.hashes.md5, binaryinfo.binaryinfo.md5]
      file_sha1: [hashes.sha1, written_file_hashes.sha1, detection.file_hashes.sha1, process.hashes.sha1, binaryinfo.binaryinfo.sha1]
      file_sha256: [hashes.sha256, written_file_hashes.sha256, detection.file_hashes.sha256, process.hashes.sha256, binaryinfo.binaryinfo.sha256]
      registry_path: [details_registry.target_object, target_object]
      query: [script_block, details_powershell.PowershellCommand]
      service: event_data.TaskName
      direction: direction
      dns_type: query_type
      dns_answers: ip_addresses
      user_agent: user_agent
      referrer: referrer_url
      rule_name: rule_name
      rule_id: rule_id
      finding_title: rule_name
      finding_id: alert_unique_id
      attack_ids: tags
      activity:
        from: [log_type, alert_type]
        values: {
          alert|sigma|yara|ioc|hlai|ransom|driver: detection_finding.create, threat: incident_finding.create, process: process_activity.launch,
          network: network_activity.open, dns_resolution: dns_activity.query, authentication: authentication.logon, file: file_activity.other,
          driverload: kernel_extension.load, library: module_activity.load, powershell: process_activity.other, remotethread|injectedthread: process_activity.inject,
          url_request: http_activity.other, agent: inventory_info.log, investigation: process_query.query, auditlog: entity_management.other,
          agentlog|eventlog: application_lifecycle.other}
  - when: log_type=eventlog
    map:
      outcome: {from: keywords, values: {AuditSuccess: success, AuditFailure: failure}}
    rules:
      - when: source_name=Microsoft-Windows-Security-Auditing
        use: windows_audit_class
  - when: $event_class=authentication
    map:
      activity: {from: object_type, values: {logout: authentication.logoff}}
  - when: $activity=launch
    map: {process_md5: hashes.md5, process_sha1: hashes.sha1, process_sha256: hashes.sha256}
  - when: $event_class=file_activity
    map:
      activity: {from: operation, values: {create: file_activity.create, write: file_activity.update, delete|remove: file_activity.delete, rename: file_activity.rename}}
  - {when: $event_class=http_activity, use: http_method}
  # Newer telemetry does not name its kind.
  - when: not $event_class
    rules:
      - {when: requested_name, set: {activity: dns_activity.query}}
      - {when: url, use: http_method}
      - {when: library_path, set: {activity: module_activity.load}}
      - {when: target_image, set: {activity: process_activity.open}}
      - {when: tamper_flag, set: {activity: process_activity.inject}}
      - {when: sock_type|daddr, set: {activity: network_activity.other}}
      - {when: pipe_name|$file_path, set: {activity: file_activity.other}}
      - {when: $registry_path, set: {activity: registry_key_activity.other}}
      - {when: device_product_name, set: {activity: inventory_info.log}, map: {resource: device_product_name}}
      - {when: kind~Wmi, set: {activity: entity_management.other}, map: {resource_type: kind, query: query}}
      - {when: $process_path, set: {activity: process_activity.other}}
