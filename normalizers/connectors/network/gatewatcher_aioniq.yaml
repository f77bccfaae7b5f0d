title: Gatewatcher AIonIQ
about: Alerts and network metadata, in the ECS layout and the earlier one.
set: {vendor: Gatewatcher, product: AIonIQ}
formats:
  - decode: json
    require: observer.vendor=gatewatcher
    use: gatewatcher_ecs
  - decode: json
    require:
      - "event.module=retrohunt|malcore|shellcode_detect|malicious_powershell_detect|dga_detect|beacon_detect|\
        ransomware_detect|sigflow_alert|active_cti"
    use: gatewatcher_ecs
  - decode: json
    require: [gcap, gcenter, event_type|type]
    # Most of these are Suricata records with more keys.
    priority: 1
    map:
      observed_at: [timestamp, timestamp_detected, '@timestamp']
      event_type: [event_type, type]
      host: gcap
      src_ip: src_ip
      src_port: src_port
      dst_ip: dest_ip
      dst_port: dest_port
      protocol: proto
      action: alert.action
      outcome: alert.action
      message: [alert.signature, detail_threat_found]
      domain: [dns.rrname, http.hostname, tls.sni, domain_name]
      url: http.url
      http_method: http.http_method
      http_status: http.status
      file_name: fileinfo.filename
      file_hash: [fileinfo.sha256, SHA256, fileinfo.md5]
      severity: {from: [alert.severity, severity], ranges: {0: info, 1: high, 2: medium, 3: low}}
    rules:
      - {use: eve_details, continue: true}
      - when: $event_type=malware|shellcode|powershell|dga|retrohunt|ioc
        set: {activity: detection_finding.create}
        map: {finding_title: [$message, $event_type], malware: detail_threat_found}
