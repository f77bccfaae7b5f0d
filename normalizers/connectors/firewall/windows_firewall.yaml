title: Windows Firewall
about: The packet log, pfirewall.log, with or without its header.
set: {vendor: Microsoft, product: Windows Firewall}
formats:
  - decode: csv
    options:
      delimiter: " "
      quote: ""
      header: true
      least: 17
      columns: date time action protocol src-ip dst-ip src-port dst-port size tcpflags tcpsyn tcpack tcpwin icmptype icmpcode info path pid
    require: [action=ALLOW|DROP|OPEN|OPEN-INBOUND|CLOSE|INFO-EVENTS-LOST, 'date~\d{4}-']
    detect: '\d{4}-\d\d-\d\d %{CLOCK} (?:(?:ALLOW|DROP|OPEN|OPEN-INBOUND|CLOSE) \w++ %{IP} %{IP} |INFO-EVENTS-LOST )'
    detect_header: '#Software: Microsoft Windows Firewall'
    set: {event_type: traffic}
    map:
      observed_at: "{date} {time}"
      action: {from: action, lower: true}
      outcome: {from: action, values: {ALLOW|OPEN|OPEN-INBOUND: success, DROP: failure}}
      severity: {from: action, values: {DROP: low, INFO-EVENTS-LOST: medium}}
      protocol: protocol
      src_ip: src-ip
      dst_ip: dst-ip
      src_port: src-port
      dst_port: dst-port
      src_bytes: size
      pid: pid
      direction: {from: path, values: {SEND: outbound, RECEIVE: inbound}}
    rules:
      - {when: action=INFO-EVENTS-LOST, set: {activity: application_lifecycle.other}}
      - {use: traffic_verdict, map: {activity: {from: action, values: {OPEN|OPEN-INBOUND: network_activity.open, CLOSE: network_activity.close}}}}
