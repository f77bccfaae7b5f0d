title: TEHTRIS EDR
about: Alerts.
set: {vendor: TEHTRIS, product: EDR, activity: detection_finding.create}
formats:
  - decode: json
    require: [rflId|egKBId, lvl, module|eventName]
    map:
      observed_at: time
      event_type: [eventName, module]
      action: eventName
      entity_id: uuid__
      host: hostname__
      user: username
      src_ip: ipSrc
      dst_ip: ipDst
      file_name: path
      file_hash: sha256
      message: description
      severity: {from: lvl, ranges: {0: info, 3: low, 5: medium, 7: high, 9: critical}}
      event_code: egKBId
      finding_title: eventName
      pid: pid
      parent_pid: ppid
      command_line: cmdline
    rules:
      - when: cmdline
        map: {process_path: path}
