title: Endlessh
about: Clients that the SSH tarpit, or its Go port, accepted and released.
programs: [endlessh, endlessh-go]
set: {vendor: Endlessh, product: Endlessh, activity: application_lifecycle.other, event_type: tarpit}
formats:
  - use: klog_line
    detect: '%{KLOG_START}client\.go:\d++\] (?:ACCEPT|CLOSE) host='
  - pattern: '(?:%{ISOTIME:observed_at} )?(?P<message>(?:ACCEPT|CLOSE) host=.*|TOTALS connects=.*|(?:Port|Delay|MaxLineLength|MaxClients) \d++|BindFamily .*)'
    detect: '(?:%{ISOTIME} )?(?:(?:ACCEPT|CLOSE) host=[^ ]++ port=\d++ fd=|TOTALS connects=)'
  - decode: text
rules:
  - match: '(?P<verb>ACCEPT|CLOSE) host=(?P<src_ip>[^ ]++) port=%{INT:src_port} (?P<body>.*)'
    decode: kv
    set: {protocol: tcp, severity: low}
    map:
      action: {from: verb, values: {ACCEPT: connect, CLOSE: disconnect}}
      activity: {from: verb, values: {ACCEPT: ssh_activity.open, CLOSE: ssh_activity.close}}
      dst_bytes: bytes
