title: Forcepoint NGFW
about: Connection, inspection and system events, as CEF or LEEF.
set: {vendor: Forcepoint, product: NGFW}
formats:
  - use: cef
    require: [deviceVendor=Forcepoint|Stonesoft|McAfee, deviceProduct=Firewall|IPS|Layer 2 Firewall|Alert|StoneGate]
    map: {event_type: name, rule_id: RuleID}
  - use: leef
    require: [deviceVendor=Forcepoint|Stonesoft, deviceProduct=Firewall|IPS|Layer 2 Firewall|Alert]
    map: {host: sender}
rules:
  - map: {outcome: {from: $action, values: {Discard|Refuse|Terminate: failure}}}
    continue: true
  - when: $src_ip|$dst_ip
    use: traffic_verdict
    rules:
      - {when: 'name|eventId~Connection_Closed', set: {activity: network_activity.close}}
      - {when: deviceFacility=Inspection, set: {activity: detection_finding.create}, map: {finding_title: name}}
  - {match: 'HISTORY: PID\\?=%{INT:$pid} [^ ]++ [^ ]++ %{REST:$command_line}', set: {activity: process_activity.launch}}
  - set: {activity: application_lifecycle.other}
