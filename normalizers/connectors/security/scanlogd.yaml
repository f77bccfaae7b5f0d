title: scanlogd
about: Detected TCP port scans.
programs: [scanlogd]
set: {vendor: Openwall, product: scanlogd}
formats:
  - pattern: >-
      (?P<message>%{IPV4:src_ip}(?::%{INT:src_port})? to %{IPV4:dst_ip}(?: and others,)? ports? (?P<ports>\d++(?:, \d++)*+)(?:, \.\.\.)?,
      (?P<flags>[A-Za-z?]{6,8})(?:, TOS (?P<tos>\w++))?(?:, TTL %{INT:ttl})?,? @(?P<started>[\d:]++)) ?
    detect: '[\d.:]++ to [\d.]++(?: and others,)? ports? \d'
    set: {event_type: port_scan, action: alert, activity: detection_finding.create, finding_title: Port scan, protocol: tcp, severity: medium}
  - decode: text
    set: {event_type: scanlogd, activity: application_lifecycle.other}
