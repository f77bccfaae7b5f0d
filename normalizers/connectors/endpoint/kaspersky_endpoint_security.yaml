title: Kaspersky Endpoint Security
about: Event descriptions, and the CEF and LEEF that Security Center exports.
set: {vendor: Kaspersky, product: Endpoint Security, activity: application_lifecycle.other}
formats:
  - use: cef
    require: deviceVendor=KasperskyLab|Kaspersky Lab|Kaspersky
    map: {host: dhost}
  - use: leef
    require: deviceVendor=KasperskyLab|Kaspersky Lab|Kaspersky
  - decode: python:description
    require: Event type|Result description
    detect: '(?:Event type|Result description): [^\r\\]++(?:\r\n|\\r\\n)[A-Z]'
    set: {event_type: detection}
    map:
      event_type: Event type
      process: [Application path, Application name, Application]
      action: Result description
      outcome: Result description
      message: [Name, Error, Event type]
      file_name: [Object, Object name, Path to object]
      file_hash: [SHA256, MD5]
      file_md5: MD5
      file_sha256: SHA256
      pid: Application PID
      reason: Reason
      disposition: Result description
    rules:
      - {when: Result description=Detected|Untreated|Not processed, set: {severity: high}, continue: true}
      - {from: User, match: '(?P<user>.+?)(?: \([^()]*+\))?$'}
rules:
  - when: 'deviceEventClassId|eventId~GNRL_EV_(?:VIRUS|SUSPICIOUS|OBJECT|ATTACK|WEB_URL)'
    set: {activity: detection_finding.create}
  - when: [Name, Result description=Detected|Blocked|Deleted|Disinfected|Quarantined|Untreated|Not processed]
    set: {activity: detection_finding.create}
    map: {malware: Name, finding_title: Name}
