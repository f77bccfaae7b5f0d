title: OCSF
about: Any event in the Open Cybersecurity Schema Framework, as Amazon Security Lake and others write it.
formats:
  - decode: json
    require: [class_uid, time, metadata]
    priority: -5
    map:
      observed_at: time
      event_type: {from: [class_name, class_uid], lower: true}
      action: [api.operation, activity_name, type_name]
      outcome: {from: status_id, values: {1: success, 2: failure}}
      severity: {from: severity_id, values: {1: info, 2: low, 3: medium, 4: high, 5|6: critical}}
      message: [message, finding_info.title]
      host: [device.hostname, device.name]
      process: [process.name, actor.process.name]
      user: [user.name, actor.user.name]
      src_ip: src_endpoint.ip
      src_port: src_endpoint.port
      dst_ip: dst_endpoint.ip
      dst_port: dst_endpoint.port
      protocol: [connection_info.protocol_name, connection_info.protocol_num]
      entity_id: [finding_info.uid, resources.uid]
      file_name: [file.path, file.name]
      file_hash: file.hashes.value
      domain: [query.hostname, http_request.url.hostname]
      url: [http_request.url.url_string, http_request.url.path]
      http_method: http_request.http_method
      http_status: http_response.code
      activity: ["{class_uid}.{activity_id}", "{class_uid}.0"]
      count: count
      vendor: metadata.product.vendor_name
      product: metadata.product.name
      event_code: metadata.event_code
      event_provider: [api.service.name, metadata.log_provider]
      reason: status_detail
      disposition:
        from: disposition_id
        values: {1: allowed, 2: blocked, 3: quarantined, 4: isolated, 5: deleted, 6: dropped, 9: restored, 11: corrected, 14: delayed, 15: detected,
          16: no_action, 17: logged, 18: tagged, 19: alert, 21: reset, 23: challenge, 25: rejected, 27: error}
      user_id: [user.uid, actor.user.uid]
      user_domain: [user.domain, actor.user.domain]
      user_email: [user.email_addr, actor.user.email_addr]
      group: group.name
      group_id: group.uid
      session_id: [session.uid, actor.session.uid]
      auth_method: auth_protocol
      logon_type: logon_type_id
      host_id: device.uid
      host_ip: device.ip
      pid: [process.pid, actor.process.pid]
      process_uid: [process.uid, actor.process.uid]
      process_path: [process.file.path, actor.process.file.path]
      command_line: [process.cmd_line, actor.process.cmd_line]
      parent_process: [process.parent_process.file.path, process.parent_process.name]
      parent_pid: process.parent_process.pid
      parent_command_line: process.parent_process.cmd_line
      file_path: file.path
      file_size: file.size
      file_md5: file.hashes[algorithm_id=1].value
      file_sha1: file.hashes[algorithm_id=2].value
      file_sha256: file.hashes[algorithm_id=3].value
      registry_path: [reg_value.path, reg_key.path]
      registry_data: reg_value.data
      service: service.name
      resource: [resources.name, resources.uid, entity.name]
      resource_type: [resources.type, entity.type]
      database: database.name
      query: query_info.query_string
      src_host: src_endpoint.hostname
      dst_host: dst_endpoint.hostname
      src_mac: src_endpoint.mac
      dst_mac: dst_endpoint.mac
      src_bytes: traffic.bytes_out
      dst_bytes: [traffic.bytes_in, http_response.length]
      total_bytes: traffic.bytes
      src_packets: traffic.packets_out
      dst_packets: traffic.packets_in
      src_interface: src_endpoint.interface_name
      dst_interface: dst_endpoint.interface_name
      src_zone: src_endpoint.zone
      dst_zone: dst_endpoint.zone
      direction: {from: connection_info.direction_id, values: {1: inbound, 2: outbound, 3: internal}}
      application: app_name
      rule_name: [firewall_rule.name, finding_info.analytic.name, policy.name]
      rule_id: [firewall_rule.uid, finding_info.analytic.uid]
      dns_type: query.type
      dns_rcode: [rcode_id, rcode]
      dns_answers: answers.*.rdata
      tls_version: tls.version
      tls_cipher: tls.cipher
      tls_server_name: tls.sni
      tls_ja3: tls.ja3_hash.value
      user_agent: http_request.user_agent
      referrer: http_request.referrer
      email_from: email.from
      email_to: email.to
      email_subject: email.subject
      email_id: email.message_uid
      cloud_provider: {from: cloud.provider, lower: true}
      cloud_account: cloud.account.uid
      cloud_region: cloud.region
      finding_title: [finding_info.title, finding.title]
      finding_id: [finding_info.uid, finding.uid]
      malware: malware.name
      attack_ids: [finding_info.attacks.*.technique.uid, attacks.*.technique.uid]
      cve_ids: vulnerabilities.*.cve.uid
    rules:
      - {when: not $disposition, map: {disposition: disposition}, continue: true}
      # OCSF 1.0 had one class for every finding.
      - {when: class_uid=2001, set: {activity: detection_finding.create}, continue: true}
      - {when: $event_class=account_change|group_management|user_access, map: {target_user: user.name, target_user_id: user.uid}, continue: true}
      - when: not $outcome
        map: {outcome: status}
        continue: true
      # In a finding, `status_id` is its place in the workflow.
      - when: class_uid~2\d\d\d$
        set: {outcome: ""}
      - when: action_id=2
        set: {outcome: failure}
