title: Tanium Threat Response
about: Streamed endpoint events, and alerts from Connect.
set: {vendor: Tanium, product: Threat Response}
formats:
  - decode: json
    require:
      - event
      - hostname
      - "fields.tanium_process_id|fields.tanium_parent_process_id|fields.process__pid|fields.process__file__full_path|\
        fields.full_path|fields.user__name"
    map:
      observed_at: timestamp
      event_type: event
      action: event
      host: hostname
      user: [fields.process__user__name, fields.user__name]
      process: [fields.process__file__full_path, fields.file__full_path]
      src_ip: fields.local_ip
      src_port: fields.local_port
      dst_ip: fields.remote_ip
      dst_port: fields.remote_port
      domain: fields.query
      file_name: fields.full_path
      file_hash: fields.file__md5
      message: fields.command_line
      pid: [fields.process__pid, fields.pid]
      process_path: [fields.process__file__full_path, fields.file__full_path]
      command_line: [fields.command_line, fields.process__command_line]
      parent_process: fields.parent__file__full_path
      parent_pid: [fields.parent_pid, fields.parent__pid]
      parent_command_line: fields.parent__command_line
      user_id: [fields.process__login__user_id, fields.login__user_id]
      file_path: fields.full_path
      registry_path: fields.key_path
      activity:
        from: event
        values: {
          process_start: process_activity.launch, process_end|process_exit: process_activity.terminate, file_create: file_activity.create,
          file_open: file_activity.open, file_read: file_activity.read, file_write: file_activity.update, file_delete: file_activity.delete,
          file_move: file_activity.rename, network_connect|network_accept: network_activity.open, network_disconnect: network_activity.close,
          dns_event|dns_query: dns_activity.query, library_load|image_load: module_activity.load, registry_set: registry_value_activity.set,
          registry_create: registry_key_activity.create, registry_delete: registry_key_activity.delete}
        default: process_activity.other
    rules:
      - when: event=network_accept
        map:
          src_ip: fields.remote_ip
          src_port: fields.remote_port
          dst_ip: fields.local_ip
          dst_port: fields.local_port
  - decode: json
    require: [Intel Name|Intel Id, Computer Name]
    set: {event_type: alert, severity: medium, activity: detection_finding.create}
    map:
      observed_at: Timestamp
      host: '"Computer Name"'
      src_ip: '"Computer IP"'
      entity_id: '"Alert Id"'
      message: '"Intel Name"'
      finding_title: Intel Name
      finding_id: Alert Id
      attack_ids: MITRE Techniques
