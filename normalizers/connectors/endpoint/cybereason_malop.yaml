title: Cybereason
about: MalOp, malware and user action events in CEF, and MalOps from the API.
set: {vendor: Cybereason, product: EDR, activity: detection_finding.create}
formats:
  - use: cef
    require: deviceVendor=Cybereason
    map:
      event_type: name
      host: [dhost, affectedMachine, $host]
      entity_id: [MalopId, malopId, cs1]
      file_hash: [processSha1, $file_hash]
      finding_id: [MalopId, malopId, cs1]
    rules:
      - {when: name~Malop \w+ Added, set: {activity: detection_finding.update}, continue: true}
      - when: name=Malware Added
        map: {malware: cs3}
      # `request` holds a program's path, and the DNS domain is the machine's own.
      - when: deviceEventClassId=2|3
        set: {url: '', domain: ''}
        map: {file_name: request}
  - decode: json
    require: [malopDetectionType|malopGuid|detectionEngines, guid|metadata|malopGuid]
    set: {event_type: malop}
    map:
      observed_at: [lastUpdateTime, creationTime]
      entity_id: [guid, malopGuid]
      action: [malopDetectionType, status]
      message: displayName
      severity: severity
      host: machines.displayName
      user: users.displayName
      file_hash: rootCauseElementHashes
      finding_title: displayName
      finding_id: [guid, malopGuid]
      attack_ids: mitreTechniques
