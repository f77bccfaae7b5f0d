title: Stormshield Endpoint Security
about: Agent events from SES Evolution as JSON.
set: {vendor: Stormshield, product: Endpoint Security}
formats:
  - decode: json
    require: [Type, EventGuid, Timestamp|TimestampRaw]
    map:
      observed_at: Timestamp
      event_type: [TypeComputedMap, Type]
      host: [AgentName, Hostname]
      process: SpecificData.SourceProcess.ProcessImageName
      user: [SpecificData.UserNameLookup, SpecificData.SourceProcess.UserNameLookup]
      src_ip: SpecificData.LocalAddress
      src_port: SpecificData.LocalPort
      dst_ip: SpecificData.RemoteAddress
      dst_port: SpecificData.RemotePort
      protocol: [SpecificData.ProtocolComputedMap, SpecificData.Protocol]
      entity_id: EventGuid
      action: {from: SpecificData.Action.Blocked, values: {"true": block, "false": audit}}
      outcome: {from: $action, values: {block: failure, audit: success}}
      severity: {from: Severity, ranges: {0: critical, 3: high, 4: medium, 5: low, 6: info}}
      message: SpecificData.SourceProcess.ProcessCommandLine
      file_name: [SpecificData.Path, SpecificData.SourceFilePath, SpecificData.CreatedProcess.ProcessImageName]
      file_hash: [SpecificData.CreatedProcess.HashSha256, SpecificData.SourceProcess.HashSha256]
      pid: SpecificData.SourceProcess.PID
      process_uid: SpecificData.SourceProcess.ProcessGuid
      process_path: SpecificData.SourceProcess.ProcessImageName
      command_line: SpecificData.SourceProcess.ProcessCommandLine
      process_md5: SpecificData.SourceProcess.HashMd5
      process_sha1: SpecificData.SourceProcess.HashSha1
      process_sha256: SpecificData.SourceProcess.HashSha256
      event_code: [TypeComputedMap, Type]
      user_id: [SpecificData.User, SpecificData.SourceProcess.User]
      user_domain: [SpecificData.UserDomainLookup, SpecificData.SourceProcess.UserDomainLookup]
      parent_process: SpecificData.ParentProcess.ProcessImageName
      parent_pid: SpecificData.ParentProcess.PID
      parent_command_line: SpecificData.ParentProcess.ProcessCommandLine
      target_process: SpecificData.TargetProcess.ProcessImageName
      target_pid: SpecificData.TargetProcess.PID
      file_path: SpecificData.FileDetails.FileFullPath
      file_md5: SpecificData.FileDetails.HashMd5
      file_sha1: SpecificData.FileDetails.HashSha1
      file_sha256: SpecificData.FileDetails.HashSha256
      rule_id: SpecificData.Action.RuleGuid
      host_id: AdditionalData.AgentGuid
      rule_name: AdditionalData.PolicyName
      disposition: {from: $action, values: {block: blocked, audit: logged}}
      activity:
        from: TypeComputedMap
        values: {
          ProcessExecution: process_activity.launch, ProcessExit: process_activity.terminate, ProcessAccess: process_activity.open,
          CreateRemoteThread: process_activity.inject, Keylogging|LrpcAccess: process_activity.other, FileCreate: file_activity.create,
          FileRead|RawVolumeAccess: file_activity.read, FileWrite: file_activity.update, FileDelete: file_activity.delete, FileRename: file_activity.rename,
          RegistryKeyCreate: registry_key_activity.create, RegistryKeyRead: registry_key_activity.read, RegistryKeyWrite: registry_key_activity.modify,
          RegistryKeyDelete: registry_key_activity.delete, RegistryValueCreate: registry_value_activity.set, RegistryValueRead: registry_value_activity.get,
          RegistryValueWrite: registry_value_activity.modify, RegistryValueDelete: registry_value_activity.delete,
          NetworkAccessConnect|NetworkAccessAccept: network_activity.open, NetworkAccessBind: network_activity.listen}
    rules:
      - when: $activity=launch
        map:
          pid: SpecificData.CreatedProcess.PID
          process_uid: SpecificData.CreatedProcess.ProcessGuid
          process_path: SpecificData.CreatedProcess.ProcessImageName
          command_line: SpecificData.CreatedProcess.ProcessCommandLine
          process_md5: SpecificData.CreatedProcess.HashMd5
          process_sha1: SpecificData.CreatedProcess.HashSha1
          process_sha256: SpecificData.CreatedProcess.HashSha256
      - when: $event_class~registry
        map: {registry_path: SpecificData.Path}
      - when: not $event_class
        rules:
          - {when: 'TypeComputedMap~Wifi|TemporaryWebAccess', set: {activity: network_activity.other}}
          - {when: 'TypeComputedMap~AgentRemediation', set: {activity: remediation_activity.other}}
          - {when: 'TypeComputedMap~(?:Usb|Bluetooth|Floppy|CDRom)', set: {activity: inventory_info.log}}
          - {when: 'TypeComputedMap~AgentInternal', set: {activity: application_lifecycle.other}}
          - when: 'TypeComputedMap~AgentOperation\w*(?:Match|Malicious|Search)'
            set: {activity: detection_finding.create}
          - {when: SpecificData.Action, set: {activity: detection_finding.create}, map: {finding_title: TypeComputedMap}}
          - set: {activity: application_lifecycle.other}
