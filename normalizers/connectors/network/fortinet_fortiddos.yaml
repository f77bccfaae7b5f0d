title: Fortinet FortiDDoS
about: Attack and event logs.
set: {vendor: Fortinet, product: FortiDDoS}
formats:
  - use: fortios
    detect: 'devid=[^ ]++ date=.{0,80}? type=attack (?:subtype=[^ ]++ )?spp='
    map:
      observed_at: "{date} {time} {tz}"
      src_ip: sip
      dst_ip: dip
      dst_port: dport
      protocol: protocol
      message: description
      outcome: {from: sppoperatingmode, values: {prevention: failure, detection: success}}
      event_code: [evecode, log_id]
    rules:
      - {when: type=attack, set: {activity: detection_finding.create}, map: {finding_title: description}}
      - {when: $action=login, set: {activity: authentication.logon}}
      - set: {activity: application_lifecycle.other}
