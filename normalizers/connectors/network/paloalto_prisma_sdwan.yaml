title: Palo Alto Networks Prisma SD-WAN
about: Flow records, alarms and system logs of ION devices.
programs: [cgxFlowLogV1]
set: {vendor: Palo Alto Networks, product: Prisma SD-WAN}
formats:
  - pattern: '(?:[\w.: -]{0,80} )?(?P<body>(?:ION|CLOUDGENIX)_HOST=.*)'
    decode: kv
    detect: ' *+(?:ION|CLOUDGENIX)_HOST='
    set: {event_type: system, activity: application_lifecycle.other}
    map:
      observed_at: DEVICE_TIME
      event_type: CODE
      host: [ION_HOST, CLOUDGENIX_HOST]
      process: PROCESS_NAME
      user: USER
      entity_id: ELEMENT_ID
      action: STATUS
      severity: [SEVERITY, Severity]
      message: MSG
      event_code: CODE
    rules:
      - {match: 'sshd-all:%{REST:message}', use: openssh}
  - pattern: '(?P<observed_at>[\dT:-]{19}),(?P<src_ip>%{IP}),(?P<src_port>\d*+),(?P<dst_ip>%{IP}),(?P<dst_port>\d*+),(?P<protocol>\w++),(?P<body>.*)'
    decode: csv
    timezone: UTC
    options: {columns: reserved1 reserved2 packets_sent packets_received bytes_sent bytes_received src_interface dst_interface path_id app flow_event policy, least: 11}
    set: {event_type: flow, activity: network_activity.traffic}
    map:
      message: flow_event
      src_bytes: bytes_sent
      dst_bytes: bytes_received
      src_packets: packets_sent
      dst_packets: packets_received
      src_interface: src_interface
      dst_interface: dst_interface
      application: app
