- raw: '2026-06-09 14:20:01,120 fail2ban.filter         [9]: INFO    [sshd] Found 2001:db8::5 - 2026-06-09 14:20:01'
  expect: {action: match, src_ip: "2001:db8::5", fields.jail: sshd, event_class: detection_finding, activity: create,
    vendor: Fail2Ban, product: Fail2Ban, rule_name: sshd}
- raw: 'Jun  9 14:20:01 gw fail2ban.actions[9]: NOTICE [sshd] Ban 192.0.2.7'
  expect: {action: ban, src_ip: 192.0.2.7, severity: medium, event_class: network_remediation_activity, activity: isolate,
    rule_name: sshd}
- raw: 'NOTICE [sshd] Ban 192.0.2.7'
  rejected: true
- raw: '2026-06-09 14:20:01,120 fail2ban.jail [9]: INFO    Jail ''sshd'' started'
  expect: {event_class: application_lifecycle, activity: other}
