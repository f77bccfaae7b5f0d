title: Sesame it Jizô
about: Alerts and flows, which are laid out as Suricata's.
set: {vendor: Sesame it, product: Jizô}
formats:
  - decode: json
    require: [event_type, src_ip|dest_ip, flow_id|dest_ip]
    detect: false
    map:
      observed_at: timestamp
      event_type: event_type
      entity_id: flow_id
      host: host
      src_ip: src_ip
      src_port: src_port
      dst_ip: dest_ip
      dst_port: dest_port
      protocol: proto
      action: alert.action
      outcome: alert.action
      message: alert.signature
      domain: [dns.rrname, http.hostname, tls.sni]
      url: http.url
      http_method: http.http_method
      http_status: http.status
      file_name: fileinfo.filename
      file_hash: fileinfo.sha256
      severity: {from: alert.severity, ranges: {1: high, 2: medium, 3: low}}
    rules:
      - use: eve_details
