title: WithSecure Elements
about: Security events.
unique: true
set: {vendor: WithSecure, product: Elements}
formats:
  - decode: json
    require: [engine, serverTimestamp|persistenceTimestamp, action|details]
    map:
      observed_at: [serverTimestamp, persistenceTimestamp]
      event_type: engine
      action: action
      host: device.name
      entity_id: device.id
      user: [userName, details.userName, details.userPrincipalName]
      process: [details.process, details.processName]
      src_ip: [details.sendingServerIP, details.localAddress]
      dst_ip: details.remoteAddress
      dst_port: details.remotePort
      url: details.url
      file_name: [details.filePath, details.path]
      file_hash: [details.sha256, details.sha1]
      message: [message, description, details.infectionName, details.alertType]
      severity: severity
      outcome: {from: action, values: {blocked|quarantined|trashed|deleted|disinfected: failure}}
      event_code: details.systemDataEventId
      host_id: device.id
      pid: details.systemDataProcessId
      process_path: details.targetPath
      command_line: details.targetCommandLine
      parent_process: details.parentPath
      parent_command_line: details.parentCommandLine
      file_size: details.size
      file_sha1: [details.sha1, details.targetSha1]
      file_sha256: [details.sha256, details.targetSha256]
      malware: details.infectionName
      rule_name: [details.ruleName, details.ruleEvent]
      rule_id: details.ruleId
      email_from: details.itemSender
      email_subject: details.itemSubject
      email_id: details.internetMessageId
      disposition: {from: action, values: {blocked: blocked, quarantined: quarantined, trashed|deleted: deleted, disinfected: corrected, reported: detected}}
      activity:
        from: engine
        values: {
          browsingProtection|reputationBasedBrowsing|webContentControl|connectionControl: http_activity.other, firewall: network_activity.traffic,
          applicationControl: process_activity.launch, deviceControl: inventory_info.log, emailScan: email_activity.scan,
          setting|connector|systemEventsLog: application_lifecycle.other}
        default: detection_finding.create
    rules:
      - when: engine=emailScan
        map: {email_to: details.userPrincipalName}
      - when: [engine=systemEventsLog, details.systemDataProviderName=Microsoft-Windows-Security-Auditing]
        use: windows_audit_class
        map: {outcome: {from: $event_code, values: {"4624": success, "4625": failure}}}
