- raw: 'Jun  9 14:20:01 dp1 DefensePro: 09-06-2026 14:20:01 WARNING 450 Anomalies "TCP handshake violation" TCP 203.0.113.5 4000 192.0.2.7 443 1 Regular "web" occur 1 0 N/A 0 N/A low drop FFFF-7'
  expect: {src_ip: 203.0.113.5, outcome: failure,
    event_class: detection_finding, activity: create, disposition: dropped, rule_id: 450, finding_title: TCP handshake violation, finding_id: FFFF-7}
- raw: 'M_00900: User ines logged in.'
  expect: {user: ines,
    event_class: application_lifecycle, activity: other, event_code: M_00900}
- raw: 'M_7: started'
  rejected: true
