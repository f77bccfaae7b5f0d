about: Sysmon's events, as `windows_event` presents them.
set: {product: Sysmon}
map:
  user: [User, SourceUser]
  process: [Image, SourceImage]
  process_path: [Image, SourceImage]
  pid: [ProcessId, SourceProcessId]
  process_uid: [ProcessGuid, SourceProcessGuid, SourceProcessGUID]
  entity_id: ProcessGuid
  file_name: [TargetFilename, ImageLoaded]
  file_path: [TargetFilename, ImageLoaded, Device]
  rule_name: RuleName
  activity:
    from: $event_code
    values: {
      "1": process_activity.launch, "2": file_activity.set_attributes, "3": network_activity.open, "5": process_activity.terminate,
      "6": kernel_extension.load, "7": module_activity.load, 8|25: process_activity.inject, "9": file_activity.read,
      "10": process_activity.open, 11|15|17|27|29: file_activity.create, "12": registry_key_activity.other,
      "13": registry_value_activity.set, "14": registry_key_activity.rename, "16": device_config_state_change.log,
      "18": file_activity.open, 19|20|21: scheduled_job_activity.other, "22": dns_activity.query, 23|26|28: file_activity.delete,
      "24": process_activity.other}
    default: application_lifecycle.other
rules:
  # The list holds whichever digests are configured, and IMPHASH, which is not a digest of the file.
  - when: [Hashes|Hash, not $event_code=1]
    map:
      file_md5: [Hashes, Hash]
      file_sha1: [Hashes, Hash]
      file_sha256: [Hashes, Hash]
      file_hash: [$file_sha256, $file_sha1, $file_md5]
    continue: true
  - continue: true
    rules:
      - when: $event_code=1
        map:
          file_name: Image
          message: [$message, CommandLine]
          command_line: CommandLine
          working_directory: CurrentDirectory
          session_id: LogonId
          process_md5: Hashes
          process_sha1: Hashes
          process_sha256: Hashes
          file_hash: [$process_sha256, $process_sha1, $process_md5]
          parent_process: ParentImage
          parent_pid: ParentProcessId
          parent_uid: ParentProcessGuid
          parent_command_line: ParentCommandLine
      - when: $event_code=3
        map:
          src_ip: SourceIp
          src_port: SourcePort
          src_host: SourceHostname
          dst_ip: DestinationIp
          dst_port: DestinationPort
          dst_host: DestinationHostname
          protocol: Protocol
          domain: DestinationHostname
          direction: {from: Initiated, values: {"true": outbound, "false": inbound}}
      - when: $event_code=12|13|14
        map:
          registry_path: TargetObject
          registry_data: Details
          activity:
            from: EventType
            values: {CreateKey: registry_key_activity.create, DeleteKey: registry_key_activity.delete,
              CreateValue: registry_value_activity.set, DeleteValue: registry_value_activity.delete}
      - when: $event_code=8|10
        map: {target_process: TargetImage, target_pid: TargetProcessId, target_user: TargetUser}
      - when: $event_code=22
        map:
          domain: QueryName
          outcome: {from: QueryStatus, ranges: {0: success, 1: failure}}
          dns_rcode: {from: QueryStatus, values: {0|9501: NOERROR, "9001": FORMERR, "9002": SERVFAIL, "9003": NXDOMAIN, "9005": REFUSED}}
        rules:
          - from: QueryResults
            decode: python:windows_event.dns_answers
            map: {dns_answers: answers}
      - when: $event_code=17|18
        map: {file_name: PipeName}
      - when: $event_code=19|20|21
        map:
          service: [Name, Consumer]
          query: Query
          command_line: Destination
          activity: {from: Operation, values: {Created: scheduled_job_activity.create, Modified: scheduled_job_activity.update, Deleted: scheduled_job_activity.delete}}
      - when: $event_code=27|28
        set: {disposition: blocked}
      - when: $event_code=4
        map:
          activity: {from: State, values: {Started: application_lifecycle.start, Stopped: application_lifecycle.stop}}
  - map:
      outcome: {from: $event_code, values: {27|28|255: failure}}
      severity: {from: $event_code, values: {2|4|6|9|10: low, 8|16|19|20|21|27|28: medium, 25|255: high}}
      event_type:
        from: $event_code
        values: {
          1|5|8|10|25: process, 2|9|11|15|23|26|27|28|29: file, 3: network, 6|7: image_load, 12|13|14: registry,
          17|18: pipe, 19|20|21: wmi, 22: dns, 24: clipboard, 4|16|255: sysmon}
      action:
        from: $event_code
        values: {
          "1": process_create, "2": file_time_change, "3": connect, "4": state_change, "5": process_exit, "6": driver_load,
          "7": image_load, "8": remote_thread_create, "9": raw_read, "10": process_access, "11": file_create,
          "12": registry_create_or_delete, "13": registry_set, "14": registry_rename, "15": stream_create, "16": config_change,
          "17": pipe_create, "18": pipe_connect, "19": wmi_filter, "20": wmi_consumer, "21": wmi_binding, "22": query,
          23|26: file_delete, "24": clipboard_change, "25": process_tamper, "27": executable_block, "28": shredding_block,
          "29": executable_create, "255": error}
