- raw: '%PIX-6-302001: Built outbound TCP connection 5 for faddr 203.0.113.5/80 gaddr 198.51.100.1/1025 laddr 192.0.2.7/1025'
  expect: {src_ip: 192.0.2.7, dst_port: 80,
    event_class: network_activity, activity: open, event_code: 302001, disposition: allowed, direction: outbound}
- raw: '%PIX-3-710003: TCP access denied by ACL from 203.0.113.5/4000 to outside:198.51.100.1/22'
  expect: {src_ip: 203.0.113.5, dst_port: 22, outcome: failure,
    event_class: network_activity, activity: refuse, event_code: 710003, disposition: blocked, dst_interface: outside}
- raw: '%SYS-5-RELOAD: Reload requested'
  rejected: true
