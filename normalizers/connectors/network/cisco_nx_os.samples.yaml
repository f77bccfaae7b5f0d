- raw: '<189>sw1: 2026 Jun  9 14:20:01 UTC: %VSHD-5-VSHD_SYSLOG_CONFIG_I: Configured from vty by ines on 192.0.2.7@pts/1'
  expect: {host: sw1, user: ines, src_ip: 192.0.2.7, observed_at: "2026-06-09T14:20:01Z",
    event_class: entity_management, activity: update, event_code: VSHD_SYSLOG_CONFIG_I}
- raw: '%AUTHPRIV-3-SYSTEM_MSG: pam_aaa:Authentication failed for user a from 203.0.113.66 from 192.0.2.7 - sshd[7]'
  expect: {src_ip: 192.0.2.7, outcome: failure,
    event_class: authentication, activity: logon, event_code: SYSTEM_MSG}
- raw: '2026 Jun  9 14:20:01 UTC: link is up'
  rejected: true
- raw: '2026 Jun  9 14:20:01 UTC: %ETHPORT-5-IF_DOWN_LINK_FAILURE: Interface Ethernet1/7 is down (Link failure)'
  expect: {event_class: network_activity, activity: other, event_code: IF_DOWN_LINK_FAILURE, src_interface: Ethernet1/7}
- raw: '2026 Jun  9 14:20:01 UTC: %DAEMON-3-SYSTEM_MSG: no servers reachable - ntpd[412]'
  expect: {event_class: application_lifecycle, activity: other, event_code: SYSTEM_MSG, pid: 412}
