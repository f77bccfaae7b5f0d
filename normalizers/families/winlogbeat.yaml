about: A Winlogbeat record. The ingest pipelines move values out of `event_data` into common fields, so both are read.
map:
  host: [winlog.computer_name, host.name]
  message: message
  severity: log.level
rules:
  - use: [windows_event, beats]
    rules:
      - when: [$product=Sysmon, $event_code=1]
        map: {file_name: [$file_name, $process_path]}
        continue: true
      # The pipelines keep the domain apart from the name, and an unprocessed record should agree with them.
      - from: $user
        match: '(?P<$user_domain>[^\\]++)[\\](?P<user>.++)'
