title: Tenable Identity Exposure
about: Deviances, trail flow changes and attack alerts.
programs: [tenable.ad, alsidforad]
macros:
  START: '"(?P<alert_id>\d++)" "(?P<forest>[^"]*+)" "(?P<directory>[^"]*+)" '
set: {vendor: Tenable, product: Identity Exposure}
formats:
  - pattern: '"0" %{START}"(?P<action>[^"]*+)" "(?P<severity>\w*+)" "(?P<entity_id>[^"]*+)" "(?P<deviance_id>\d*+)" "(?P<profile_id>\d*+)" "(?P<reason>[^"]*+)" "(?P<trail_id>\d*+)" ?%{REST:message}'
    detect: '"0" %{START}"C-'
    set: {event_type: deviance, activity: compliance_finding.create}
    rules:
      # A note in parentheses often follows the name.
      - match: '(?:.*? )??"(?:AccountCn|UserCn|Cn)"="(?P<user>[^"]*?)(?: \([^"]*+)?"'
  - pattern: '"1" %{START}"(?P<entity_id>[^"]*+)" "(?P<trail_id>\d*+)" "(?P<action>[^"]*+)" ?%{REST:message}'
    detect: true
    set: {event_type: trail_flow, activity: entity_management.update}
  - pattern: '"2" %{START}"(?P<action>[^"]*+)" "(?P<severity>\w*+)" "(?P<source_name>[^"]*+)" "(?P<src_ip>[^"]*+)" "(?P<host>[^"]*+)" "(?P<dst_ip>[^"]*+)" ?%{REST:message}'
    detect: true
    set: {event_type: attack, activity: detection_finding.create}
    rules:
      - match: '(?:.*? )??"user(?:name)?"="(?!Unknown")(?P<user>[^"]*+)"'
rules:
  - {when: $event_type=trail_flow, map: {resource: $entity_id}}
  - map: {finding_title: $action, finding_id: deviance_id, reason: reason, resource: $entity_id, src_host: source_name}
    rules:
      - match: '(?:.*? )??"UserDomain"="(?P<$user_domain>[^"]*+)"'
