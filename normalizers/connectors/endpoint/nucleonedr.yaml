title: Nucleon EDR
about: Process, file and network events.
set: {vendor: Nucleon, product: EDR}
formats:
  - decode: json
    require: [process_path, process_sha256|process_md5, policy]
    map:
      observed_at: timestamp
      event_type: type
      action: type
      host: hostname
      user: user
      process: process_path
      src_ip: source_ip
      src_port: source_port
      dst_ip: destination_ip
      dst_port: destination_port
      protocol: protocol
      file_name: file_path
      file_hash: [file_sha256, process_sha256]
      rule_id: policy
      pid: pid
      parent_pid: ppid
      process_path: process_path
      command_line: command
      process_md5: process_md5
      process_sha1: process_sha1
      process_sha256: process_sha256
      file_path: file_path
      file_size: file_size
      file_md5: file_md5
      file_sha1: file_sha1
      file_sha256: file_sha256
      activity:
        from: type
        values: {execute: process_activity.launch, open_process: process_activity.open, network: network_activity.open, read: file_activity.read,
          write: file_activity.update, delete: file_activity.delete, rename: file_activity.rename}
        default: process_activity.other
