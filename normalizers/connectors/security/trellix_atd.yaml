title: Trellix Intelligent Sandbox
about: File reports and audit events from the former Advanced Threat Defense.
programs: [atd2esm]
set: {vendor: Trellix, product: Intelligent Sandbox}
formats:
  - decode: json
    require: [Summary, Summary.Subject|Summary.Event_Type]
    set: {event_type: file_report, activity: detection_finding.create}
    map:
      observed_at: Summary.Subject.Timestamp
      host: Summary.ATD IP
      user: Summary.SubmitterName
      src_ip: Summary.Src IP
      dst_ip: Summary.Dst IP
      entity_id: Summary.TaskId
      severity: {from: Summary.Verdict.Severity, ranges: {-2: info, 1: low, 3: medium, 4: high, 5: critical}}
      message: Summary.Verdict.Description
      file_name: Summary.Subject.Name
      file_hash: [Summary.Subject.sha-256, Summary.Subject.md5]
      finding_title: $message
      finding_id: Summary.TaskId
      file_size: Summary.Subject.size
      file_md5: Summary.Subject.md5
      file_sha1: Summary.Subject.sha-1
      file_sha256: Summary.Subject.sha-256
  - decode: json
    require: [Action, User, Client, MsgId|UserID]
    set: {event_type: audit}
    map: {observed_at: Timestamp, user: User, src_ip: Client, action: Action, outcome: Result, message: Description}
    rules:
      - {when: 'Action~Successful', set: {outcome: success}, continue: true}
      - {when: 'Action~(?i:failed|unsuccessful)', set: {outcome: failure}, continue: true}
      - {when: 'Action~(?i:.*logout)', set: {activity: authentication.logoff}}
      - {when: 'Action~(?i:.*login)', set: {activity: authentication.logon}}
      - use: change_verb
