title: Veeam Backup & Replication
about: Job, restore point, configuration and security events sent to syslog.
programs: [veeam_mp, veeam_backup]
set: {vendor: Veeam, product: Backup & Replication, activity: application_lifecycle.other}
formats:
  - pattern: '(?:\[origin [^\]]*+\] ?)?\[(?P<body>categoryId=\d++ instanceId=.*)\]\s*+'
    decode: python:pairs
    detect: '(?:\[origin [^\]]*+\] ?)?\[categoryId=\d++ instanceId='
    map:
      event_type: instanceId
      host: VbrHostName
      user: [UserName, InitiatorFullInfo.fullName, InitiatorName]
      entity_id: [JobID, OibID]
      outcome: {from: [JobResult, Result], values: {0|1|True: success, 2|False: failure}}
      message: Description
      event_code: instanceId
      resource: [JobName, VmName, ObjectName, Name]
    rules:
      # There are hundreds of event ids, and their descriptions end in a few verbs.
      - continue: true
        rules:
          - {when: instanceId=41600, set: {activity: detection_finding.create}, map: {finding_title: ActivityType, finding_id: EventID}}
          - {when: instanceId=10010, set: {activity: file_activity.create}}
          - {when: instanceId=10050, set: {activity: file_activity.delete}}
          - {match: '(?>.*?\b(?i:job|task|session)\b).* has been started', set: {activity: scheduled_job_activity.start}}
          - {match: '(?>.*?\b(?i:job|task|session)\b).* (?:finished|completed|failed)', set: {activity: scheduled_job_activity.other}}
          - {match: '.* ha(?:s|ve) been (?:created|added)', set: {activity: entity_management.create}}
          - {match: '.* ha(?:s|ve) been (?:changed|updated|modified)', set: {activity: entity_management.update}}
          - {match: '.* ha(?:s|ve) been (?:deleted|removed)', set: {activity: entity_management.delete}}
          - {match: '.* ha(?:s|ve) been enabled', set: {activity: entity_management.enable}}
          - {match: '.* ha(?:s|ve) been disabled', set: {activity: entity_management.disable}}
      - {when: $outcome=failure, set: {severity: high}, continue: true}
      - when: not $user
        match: '.* by user (?P<user>[^ ]+)\.$'
