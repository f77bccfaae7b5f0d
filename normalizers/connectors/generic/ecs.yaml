title: Elastic Common Schema
about: Any event that declares `ecs.version` and that no product's own connector takes.
formats:
  - decode: json
    require: ["@timestamp", ecs.version]
    priority: -9
    map:
      observed_at: "@timestamp"
      event_type: {from: [event.category, event.dataset], default: log}
      action: event.action
      outcome: event.outcome
      severity: log.level
      message: message
      host: [host.name, host.hostname]
      process: process.name
      user: [user.name, source.user.name]
      src_ip: [source.ip, client.ip]
      src_port: [source.port, client.port]
      dst_ip: [destination.ip, server.ip]
      dst_port: [destination.port, server.port]
      protocol: [network.transport, network.iana_number]
      file_name: [file.path, file.name]
      file_hash: [file.hash.sha256, file.hash.sha1, file.hash.md5]
      domain: [dns.question.name, url.domain, destination.domain]
      url: [url.full, url.original, url.path]
      http_method: http.request.method
      http_status: http.response.status_code
      vendor: observer.vendor
      product: observer.product
      event_code: event.code
      event_provider: event.provider
      reason: event.reason
      user_id: user.id
      user_domain: user.domain
      user_email: user.email
      target_user: user.target.name
      target_user_id: user.target.id
      target_user_domain: user.target.domain
      group: group.name
      group_id: group.id
      host_id: host.id
      host_ip: host.ip
      pid: process.pid
      process_uid: process.entity_id
      process_path: process.executable
      command_line: process.command_line
      working_directory: process.working_directory
      process_md5: process.hash.md5
      process_sha1: process.hash.sha1
      process_sha256: process.hash.sha256
      parent_process: [process.parent.executable, process.parent.name]
      parent_pid: process.parent.pid
      parent_uid: process.parent.entity_id
      parent_command_line: process.parent.command_line
      file_path: file.path
      file_size: file.size
      file_md5: file.hash.md5
      file_sha1: file.hash.sha1
      file_sha256: file.hash.sha256
      registry_path: registry.path
      registry_data: registry.data.strings
      service: service.name
      src_host: source.domain
      src_mac: source.mac
      dst_mac: destination.mac
      src_bytes: source.bytes
      dst_bytes: [destination.bytes, http.response.body.bytes]
      total_bytes: network.bytes
      src_packets: source.packets
      dst_packets: destination.packets
      src_nat_ip: source.nat.ip
      src_nat_port: source.nat.port
      dst_nat_ip: destination.nat.ip
      dst_nat_port: destination.nat.port
      src_interface: observer.ingress.interface.name
      dst_interface: observer.egress.interface.name
      src_zone: observer.ingress.zone
      dst_zone: observer.egress.zone
      direction: network.direction
      application: network.application
      rule_name: rule.name
      rule_id: rule.id
      dns_type: dns.question.type
      dns_rcode: dns.response_code
      dns_answers: dns.answers.*.data
      tls_version: tls.version
      tls_cipher: tls.cipher
      tls_server_name: tls.client.server_name
      tls_ja3: tls.client.ja3
      user_agent: user_agent.original
      referrer: http.request.referrer
      email_from: email.from.address
      email_to: email.to.address
      email_subject: email.subject
      email_id: email.message_id
      cloud_provider: cloud.provider
      cloud_account: cloud.account.id
      cloud_region: cloud.region
      attack_ids: threat.technique.id
      cve_ids: vulnerability.id
      disposition: [event.type.0, event.type.1]
      activity:
        from: ["{event.category}.{event.type}", event.category]
        values:
          authentication.start: authentication.logon
          authentication.end: authentication.logoff
          authentication|session: authentication.other
          process.start: process_activity.launch
          process.end: process_activity.terminate
          process: process_activity.other
          file.creation: file_activity.create
          file.change: file_activity.update
          file.deletion: file_activity.delete
          file.access: file_activity.read
          process.access: process_activity.open
          file: file_activity.other
          network.start: network_activity.open
          network.end: network_activity.close
          network: network_activity.traffic
          iam.user: account_change.other
          iam.group: group_management.other
          iam|configuration: entity_management.other
          registry.creation: registry_key_activity.create
          registry.change: registry_key_activity.modify
          registry.deletion: registry_key_activity.delete
          registry: registry_key_activity.other
          library: module_activity.load
          driver: kernel_extension.load
          web: http_activity.other
          email: email_activity.other
          database: datastore_activity.other
          api: api_activity.other
          package.installation: application_lifecycle.install
          package.deletion: application_lifecycle.remove
          host: inventory_info.log
          package: application_lifecycle.other
          vulnerability: vulnerability_finding.create
          intrusion_detection|malware|threat: detection_finding.create
    rules:
      - when: [event.kind=alert, not $event_class=vulnerability_finding]
        set: {activity: detection_finding.create}
        map: {finding_title: [rule.name, message], finding_id: event.id}
      - {when: [event.category=authentication, not event.type, $outcome=success|failure], set: {activity: authentication.logon}}
      - when: [dns.question.name, not $event_class=detection_finding]
        map: {activity: {from: dns.type, values: {answer: dns_activity.response}, default: dns_activity.query}}
      - {when: [$http_method, not $event_class=detection_finding|authentication|api_activity], use: http_method}
