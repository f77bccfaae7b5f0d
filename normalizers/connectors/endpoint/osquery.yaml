title: osquery
about: Query results in the event, batch and snapshot formats, and status logs.
programs: [osqueryd]
set: {vendor: osquery, product: osquery}
formats:
  - decode: json
    require: [hostIdentifier, name|message, unixTime|calendarTime]
    set: {event_type: status}
    map:
      observed_at: [unixTime, calendarTime]
      event_type: name
      host: [decorations.hostname, hostIdentifier]
      user: [columns.username, columns.user, decorations.username]
      src_ip: columns.local_address
      src_port: columns.local_port
      dst_ip: columns.remote_address
      dst_port: columns.remote_port
      protocol: columns.protocol
      action: action
      severity: {from: severity, ranges: {0: info, 1: medium, 2: high, 3: critical}}
      message: [message, columns.cmdline]
      file_name: [columns.target_path, columns.path]
      file_hash: [columns.sha256, columns.sha1, columns.md5]
      rule_name: name
      host_id: [decorations.host_uuid, decorations.uuid]
      process: columns.process
      pid: columns.pid
      parent_pid: columns.parent
      command_line: columns.cmdline
      working_directory: columns.cwd
      user_id: columns.uid
      file_size: columns.size
      file_md5: columns.md5
      file_sha1: columns.sha1
      file_sha256: columns.sha256
    # A query's name is the site's own, so its columns say what it is about.
    rules:
      - {when: not name, set: {activity: application_lifecycle.other}}
      - {when: [columns.cmdline, columns.eid|columns.time], set: {activity: process_activity.launch}, map: {process_path: columns.path}}
      - {when: columns.cmdline, set: {activity: process_query.query}, map: {process_path: columns.path}}
      - {when: columns.remote_address|columns.port, set: {activity: network_connection_query.query}}
      - when: columns.target_path
        map:
          activity: {from: columns.action, values: {CREATED: file_activity.create, UPDATED: file_activity.update, DELETED: file_activity.delete}, default: file_activity.other}
      - set: {activity: inventory_info.collect}
