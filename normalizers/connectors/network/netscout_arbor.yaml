title: NETSCOUT Arbor Edge Defense
about: Blocked hosts and system notices.
programs: [arbor-networks-aps, arbor-networks-aed, pfsp]
set: {event_type: system, vendor: NETSCOUT, product: Arbor Edge Defense, activity: application_lifecycle.other}
formats:
  - use: cef
    require: [deviceVendor=NETSCOUT|Arbor Networks]
    rules:
      - {when: $src_ip, use: traffic_verdict}
  - decode: text
    rules:
      - match: 'Blocked Host: Blocked host (?P<src_ip>[^ ]++) at [^ ]++ by (?P<protection>.{1,80}?) using (?P<protocol>\w++)(?:/(?P<dst_port>\d++))?(?: \([^()]*+\))? destination (?P<dst_ip>[^ ,]++)(?: source port (?P<src_port>\w++))?'
        set: {event_type: blocked_host, action: block, outcome: failure, activity: network_activity.refuse, disposition: blocked}
        map: {rule_name: protection}
