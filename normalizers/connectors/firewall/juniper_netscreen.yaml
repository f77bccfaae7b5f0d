title: Juniper NetScreen
about: Traffic, screen and administration logs of ScreenOS.
set: {vendor: Juniper Networks, product: NetScreen}
formats:
  - pattern: '(?:(?P<host>[\w.-]++): )?NetScreen device_id=(?P<entity_id>[^ ]++) ++(?:\[(?P<vsys>[^\]]*+)\])?(?P<module>\w++)-(?P<level>[a-z]++)-(?P<message_id>\d++)(?:\((?P<event_type>\w++)\))?: *+%{REST:message}'
    detect: '(?:[\w.-]++: )?NetScreen device_id='
    set: {event_type: system, activity: application_lifecycle.other}
    map: {severity: level, event_code: message_id}
    rules:
      - when: $message~start_time=
        decode: kv
        map:
          observed_at: start_time
          src_ip: src
          src_port: src_port
          dst_ip: dst
          dst_port: dst_port
          protocol: proto
          action: action
          outcome: action
          rule_id: policy_id
          src_bytes: sent
          dst_bytes: rcvd
          application: service
          session_id: session_id
          reason: reason
        rules:
          - use: traffic_verdict
      - match: '(?P<attack>[^!]++)! From (?P<src_ip>[^ ]++) to (?P<dst_ip>[^ ,]++),(?: proto (?P<protocol>\w++))?'
        set: {event_type: screen, activity: detection_finding.create}
        map: {finding_title: attack}
      - match: 'Admin user "?(?P<user>[^" ]++)"? (?:has )?logged (?:in|on) .*?from (?P<src_ip>[^ ]*\d)'
        set: {event_type: authentication, action: login, outcome: success, activity: authentication.logon}
      - match: '(?:Admin user "?(?P<user>.*?)"? (?:login attempt|has been rejected)|Login attempt to system by admin %{REST:user} via ).* from (?P<src_ip>[^ ]*\d)'
        set: {event_type: authentication, action: login, outcome: failure, activity: authentication.logon}
      - match: '.*? by (?P<user>[^ ]++) via \w++ from host (?P<src_ip>[^ ]*\d)'
        set: {event_type: configuration, activity: entity_management.update}
      - match: 'Management session via \w++ from (?P<src_ip>[^ ]++) for admin (?P<user>[^ ]++)'
        set: {event_type: session, activity: authentication.other}
