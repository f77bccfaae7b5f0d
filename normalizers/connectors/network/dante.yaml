title: Dante
about: Passed and blocked SOCKS sessions, and failed logins.
programs: [danted, sockd]
set: {event_type: server, vendor: Inferno Nettverk, product: Dante, activity: application_lifecycle.other}
macros:
  PEER: '(?:[\w.]++%(?P<user>[^ @]++)@)?(?P<src_ip>[\da-f.:]+)\.(?P<src_port>\d++)'
formats:
  - decode: text
    detect: '(?:\([\d.]++\) (?:danted|sockd)\[\d++\]: )?\w++: (?:pass|block)\(\d++\): (?:tcp|udp)/'
    rules:
      - match: >-
          (?:\((?P<observed_at>[\d.]++)\) \w++\[\d++\]: )?(?P<severity>\w++): (?P<action>pass|block)\(%{INT:rule}\): (?P<protocol>tcp|udp)/(?P<command>\w++) [^ ]++
          (?:\d++ -> )?%{PEER} (?P<dst_ip>[\da-f.:]+)\.(?P<dst_port>\d++)(?:[^"]*+"%{REST:user}"[^"]*+$)?
        set: {event_type: session}
        map: {outcome: $action, rule_id: rule}
        rules:
          - use: traffic_verdict
