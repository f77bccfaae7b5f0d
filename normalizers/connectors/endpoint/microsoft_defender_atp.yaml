title: Microsoft Defender for Endpoint
about: Alerts from its own API.
set: {vendor: Microsoft, product: Defender for Endpoint, activity: detection_finding.create}
formats:
  - decode: json
    require: [alertCreationTime, machineId|detectionSource|investigationState]
    set: {event_type: alert}
    map:
      observed_at: alertCreationTime
      entity_id: id
      host: computerDnsName
      user: [relatedUser.userName, evidence.accountName, loggedOnUsers.accountName]
      action: category
      message: [title, description]
      severity: severity
      dst_ip: evidence.ipAddress
      url: evidence.url
      file_name: evidence.fileName
      file_hash: [evidence.sha256, evidence.sha1]
      file_sha1: evidence.sha1
      file_sha256: evidence.sha256
      file_path: '{evidence.filePath}\{evidence.fileName}'
      host_id: machineId
      cloud_account: aadTenantId
      user_id: evidence.userSid
      user_domain: [relatedUser.domainName, evidence.domainName]
      pid: evidence.processId
      command_line: evidence.processCommandLine
      parent_pid: evidence.parentProcessId
      finding_title: title
      finding_id: id
      malware: [threatFamilyName, threatName]
      attack_ids: mitreTechniques
