title: SentinelOne Cloud Funnel
about: Deep Visibility telemetry, version 2.
set: {vendor: SentinelOne, product: Singularity}
formats:
  - decode: json
    require:
      - '"event.type"|"meta.event.name"|"event.category"'
      - '"endpoint.name"|"agent.uuid"|"src.process.storyline.id"'
    map:
      observed_at: ['"event.time"', timestamp]
      event_type: {from: '"event.category"', default: telemetry}
      action: ['"event.type"', '"meta.event.name"']
      entity_id: '"agent.uuid"'
      host: '"endpoint.name"'
      user: ['"event.login.userName"', '"src.process.user"', '"src.process.eUserName"', '"tgt.process.user"']
      process: ['"tgt.process.name"', '"src.process.name"']
      message: ['"indicator.description"', '"tgt.process.cmdline"', '"src.process.cmdline"']
      src_ip: ['"src.ip.address"', '"src.endpoint.ip.address"']
      src_port: '"src.port.number"'
      dst_ip: '"dst.ip.address"'
      dst_port: '"dst.port.number"'
      url: '"url.address"'
      http_method: '"event.url.action"'
      file_name: ['"tgt.file.path"', '"module.path"']
      file_hash:
        - '"tgt.file.sha256"'
        - '"tgt.file.sha1"'
        - '"tgt.process.image.sha256"'
        - '"tgt.process.image.sha1"'
        - '"module.sha1"'
      outcome: ['"event.login.loginIsSuccessful"', '"event.network.connectionStatus"']
      event_code: '"meta.event.name"'
      host_id: '"agent.uuid"'
      pid: '"src.process.pid"'
      process_uid: '"src.process.uid"'
      process_path: '"src.process.image.path"'
      command_line: '"src.process.cmdline"'
      process_md5: '"src.process.image.md5"'
      process_sha1: '"src.process.image.sha1"'
      process_sha256: '"src.process.image.sha256"'
      parent_process: ['"src.process.parent.image.path"', '"src.process.parent.name"']
      parent_pid: '"src.process.parent.pid"'
      parent_uid: '"src.process.parent.uid"'
      parent_command_line: '"src.process.parent.cmdline"'
      file_path: ['"tgt.file.path"', '"module.path"']
      file_size: ['"tgt.file.size"', '"cmdScript.originalSize"']
      file_md5: ['"tgt.file.md5"', '"module.md5"']
      file_sha1: ['"tgt.file.sha1"', '"module.sha1"']
      file_sha256: ['"tgt.file.sha256"', '"cmdScript.sha256"']
      query: '"cmdScript.content"'
      registry_path: '"registry.keyPath"'
      registry_data: '"registry.value"'
      service: ['"task.name"', '"driver.serviceName"']
      direction: '"event.network.direction"'
      finding_title: '"indicator.name"'
      attack_ids: '"indicator.description"'
      activity:
        from: ['"event.type"', '"event.category"']
        values: {
          Process Creation: process_activity.launch, Process Exit|Process Termination: process_activity.terminate,
          Remote Thread Creation: process_activity.inject, Open Remote Process Handle|Duplicate Process Handle: process_activity.open,
          process|cross_process|command_script|group: process_activity.other, File Creation: file_activity.create, File Deletion: file_activity.delete,
          File Modification: file_activity.update, File Rename: file_activity.rename, file: file_activity.other, IP Listen: network_activity.listen,
          ip: network_activity.open, dns: dns_activity.query, GET: http_activity.get, POST: http_activity.post, url: http_activity.other,
          Login: authentication.logon, Logout: authentication.logoff, module: module_activity.load, driver: kernel_extension.load,
          Registry Key Create: registry_key_activity.create, Registry Key Delete: registry_key_activity.delete, Registry Key Rename: registry_key_activity.rename,
          Registry Key Security Changed: registry_key_activity.set_security, Registry Value Create: registry_value_activity.set,
          Registry Value Modified: registry_value_activity.modify, Registry Value Delete: registry_value_activity.delete, registry: registry_key_activity.other,
          Task Register: scheduled_job_activity.create, Task Update: scheduled_job_activity.update, Task Delete: scheduled_job_activity.delete,
          Task Start|Task Trigger: scheduled_job_activity.start, indicators|threat_intelligence_indicators: detection_finding.create}
    rules:
      - continue: true
        use: user_without_domain
      - when: $activity=launch
        set: {process_md5: "", process_sha1: "", process_sha256: "", process_path: "", command_line: ""}
        map:
          pid: '"tgt.process.pid"'
          process_uid: '"tgt.process.uid"'
          process_path: '"tgt.process.image.path"'
          command_line: '"tgt.process.cmdline"'
          process_md5: '"tgt.process.image.md5"'
          process_sha1: '"tgt.process.image.sha1"'
          process_sha256: '"tgt.process.image.sha256"'
          parent_process: ['"src.process.image.path"', '"src.process.name"']
          parent_pid: '"src.process.pid"'
          parent_uid: '"src.process.uid"'
          parent_command_line: '"src.process.cmdline"'
      - when: $event_class=process_activity
        map: {target_process: '"tgt.process.image.path"', target_pid: '"tgt.process.pid"'}
      - when: $event_class=authentication
        map:
          user_id: '"event.login.accountSid"'
          user_domain: '"event.login.accountDomain"'
          target_user: '"event.login.userName"'
          target_user_domain: '"event.login.accountDomain"'
          reason: '"event.login.failureReason"'
      # Windows agents put the record type before the name.
      - when: '"event.dns.request"'
        from: '"event.dns.request"'
        match: '(?:type: ++\d++ )?%{TOKEN:domain}'
