title: GELF
about: Graylog's JSON messages, whole and uncompressed.
formats:
  - decode: json
    require: [version, host, short_message]
    priority: -5
    set: {event_type: log}
    map:
      observed_at: timestamp
      host: host
      process: [_container_name, _application_name, facility]
      message: short_message
      severity: {from: level, ranges: {0: critical, 3: high, 4: medium, 5: low, 6: info}}
      event_provider: _logger
      pid: [_pid, _process_id]
