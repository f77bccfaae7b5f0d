title: Suricata and Snort fast log
about: One-line alerts.
programs: [snort, snort3, suricata]
dates: month_first
set: {vendor: OISF, product: Suricata}
formats:
  - pattern: >-
      (?:(?P<observed_at>\d\d/\d\d/\d{2,4}-%{CLOCK}) ++|(?P<yearless>\d\d/\d\d-%{CLOCK}) ++)?(?:\[(?P<action>w?[Dd]rop)\] )?(?:\[\*\*\] )?\[%{INT:gid}:(?P<entity_id>\d++):%{INT:rev}\]
      (?P<message>.+?) (?:\[\*\*\] )?(?:\[Classification: (?P<classification>[^\]]*+)\] )?\[Priority: %{INT:priority}\]:? \{(?P<protocol>[\w:-]++)\} (?P<source>[^ ]++) -> (?P<destination>[^ ]++)
    detect: '[\d/:.-]++ ++(?:\[\w++\] )?\[\*\*\] \[\d'
    set: {event_type: alert, action: alert, activity: detection_finding.create}
    map:
      observed_at: {from: yearless, layout: '%m/%d-%H:%M:%S.%f'}
      src_ip: source
      dst_ip: destination
      outcome: $action
      severity: {from: priority, ranges: {1: high, 2: medium, 3: low, 4: info}}
      finding_title: $message
      rule_name: $message
      rule_id: $entity_id
      disposition: $action
    rules:
      - {when: $process=snort|snort3, set: {vendor: Cisco, product: Snort}}
