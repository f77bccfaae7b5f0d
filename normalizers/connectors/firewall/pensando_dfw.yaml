title: AMD Pensando distributed firewall
about: Flow records.
programs: [pen-tmagent]
set: {vendor: AMD, product: Pensando distributed firewall}
formats:
  - pattern: '(?:.{0,100}? pen-tmagent %{INT:pid} ++- )? *+\[(?P<body>\{"time":.*\})\]'
    decode: json
    require: [srcaddr, session-id|rule-id]
    contains: ['"session-state":"flow_']
    set: {event_type: flow}
    map:
      observed_at: time
      event_type: session-state
      src_ip: srcaddr
      src_port: srcport
      dst_ip: destaddr
      dst_port: destport
      protocol: protocol
      action: action
      outcome: action
      rule_id: rule-id
      session_id: session-id
      src_bytes: iflowbytes
      dst_bytes: rflowbytes
      src_packets: iflowpackets
      dst_packets: rflowpackets
    rules:
      - use: traffic_verdict
