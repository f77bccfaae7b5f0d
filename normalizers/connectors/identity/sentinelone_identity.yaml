title: SentinelOne Singularity Identity
about: Unified alerts.
set: {vendor: SentinelOne, product: Singularity Identity, activity: detection_finding.create}
formats:
  - decode: json
    require: [detectedAt|firstSeenAt, detectionSource, attackSurfaces|storylineId|confidenceLevel]
    set: {event_type: alert, severity: medium}
    map:
      observed_at: detectedAt
      entity_id: id
      action: name
      message: [description, name]
      user: [rawData.evidences.actor.user.name, process.username]
      host: rawData.evidences.src_endpoint.hostname
      src_ip: rawData.evidences.src_endpoint.ip
      dst_ip: rawData.evidences.dst_endpoint.ip
      process: [process.file.name, process.file.path]
      file_name: process.file.path
      file_hash: [process.file.sha256, process.file.sha1]
      outcome: {from: result, values: {MITIGATED: failure}}
      severity: {from: rawData.severity_id, ranges: {1: info, 2: low, 3: medium, 4: high, 5: critical}}
      finding_title: name
      finding_id: id
      user_domain: [rawData.evidences.actor.user.domain, rawData.resources.owner.domain]
      process_path: process.file.path
      command_line: process.cmdLine
      process_sha1: process.file.sha1
      process_sha256: process.file.sha256
      parent_process: process.parentName
      attack_ids: rawData.finding_info.attacks.*.technique.uid
    rules:
      - when: severity
        continue: true
        map: {severity: severity}
      - when: asset.category=Identity
        map: {user: [$user, asset.name]}
      - map: {host: asset.name}
