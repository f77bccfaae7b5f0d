- raw: 'Jun  9 14:20:01 aed arbor-networks-aps: Blocked Host: Blocked host 203.0.113.5 at 14:20 by Rate-based Blocking using UDP/53 (DNS) destination 192.0.2.7 source port 4000,URL: https://example.com'
  expect: {src_ip: 203.0.113.5, dst_port: 53, outcome: failure,
    event_class: network_activity, activity: refuse, disposition: blocked, rule_name: Rate-based Blocking}
- raw: 'Blocked host 203.0.113.5'
  rejected: true
- raw: 'Jun  9 14:20:01 aed arbor-networks-aps: System Status: Interface ext0 is up'
  expect: {event_class: application_lifecycle, activity: other}
