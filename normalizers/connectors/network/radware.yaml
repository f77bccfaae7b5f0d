title: Radware DefensePro and APSolute Vision
about: Attack reports and management alerts.
programs: [DefensePro]
dates: day_first
set: {vendor: Radware, product: DefensePro}
formats:
  - pattern: '(?:\[Device: (?P<host>[^ \]]++) ?(?P<device_ip>[^\]]*+)\] )?(?P<message_id>M_\d{5}): ++%{REST:message}'
    detect: true
    set: {event_type: management, activity: application_lifecycle.other}
    map: {event_code: message_id}
    rules:
      - match: '\d++ attacks? of type "(?P<category>[^"]*+)"(?:.*? Source IPs?: (?P<src_ip>%{IP}))?(?:.*? Destination IPs?: (?P<dst_ip>%{IP}))?(?:.*? Destination ports?: (?P<dst_port>\d++))?(?:.*? Action: (?P<action>\w++))?'
        set: {event_type: attack, activity: detection_finding.create}
        map: {outcome: $action, finding_title: category, disposition: $action}
      - match: 'User (?P<user>[^ ]++) '
  - pattern: >-
      (?:DefensePro: )?(?P<observed_at>\d\d-\d\d-\d{4} %{CLOCK}) (?P<severity>[A-Z]++) (?P<radware_id>\d++) (?P<category>[\w-]++) "(?P<message>[^"]*+)" (?P<protocol>\w++)
      (?P<src_ip>[^ ]++) (?P<src_port>[^ ]++) (?P<dst_ip>[^ ]++) (?P<dst_port>[^ ]++) (?P<details>.*?)(?: (?P<risk>info|low|medium|high) (?P<action>[\w-]++) (?P<entity_id>[^ ]++))?
    set: {event_type: attack, activity: detection_finding.create}
    map: {outcome: $action, severity: risk, finding_title: $message, finding_id: $entity_id, rule_id: radware_id, disposition: $action}
