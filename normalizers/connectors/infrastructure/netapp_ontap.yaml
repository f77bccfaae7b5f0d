title: NetApp ONTAP
about: EMS events and the audit log.
set: {event_type: ems, vendor: NetApp, product: ONTAP, activity: application_lifecycle.other}
formats:
  - pattern: '(?:[\w.-]++: )*+(?P<sequence>[\da-f]{8}\.[\da-f]{8} [\da-f]{8}) (?P<observed_at>[^\[]+?) \[(?P<logger>kern_audit[^\]]*+)\] %{REST:message}'
    detect: '(?:[\w.-]++: )*+[\da-f]{8}\.[\da-f]{8} [\da-f]{8} '
    set: {event_type: audit, activity: api_activity.other}
    rules:
      - match: '[^ ]++ :: [^ :]++:(?P<application>[^ ]++) :: (?P<src_ip>[^ ]++) :: [^ :]++:(?P<user>[^ :]++)[^ ]*+ :: %{REST:command} :: (?P<status>Pending|Success|Error)'
        set: {action: command}
        map: {outcome: status, command_line: command, service: application}
        rules:
          - {when: command~Logging in, set: {activity: authentication.logon}}
          - {when: command~Logging out, set: {activity: authentication.logoff}}
  - pattern: '\[(?P<host>[\w.-]++): ?(?:(?P<process>[\w.-]++): ?)?(?P<event_type>\w++(?:\.\w++)++):(?P<severity>%{LEVEL})\]: %{REST:message}'
    detect: true
  # In RFC 5424, the event's name is the message id.
  - decode: text
    rules:
      - from: $syslog.msgid
        match: '(?P<event_type>[a-z]\w*+(?:\.\w++)++)$'
rules:
  - when: $event_type~\w++\.
    map:
      event_code: $event_type
      activity: {from: $event_type, values: {callhome.arw.activity.seen: detection_finding.create}}
