- raw: '06/09/2026-14:20:01.120000  [Drop] [**] [1:1000001:1] Test rule [**] [Classification: Misc activity] [Priority: 1] {UDP} 203.0.113.5:4000 -> 192.0.2.7:53'
  expect: {dst_port: 53, severity: high, outcome: failure, observed_at: "2026-06-09T14:20:01.120Z",
    event_class: detection_finding, activity: create, disposition: dropped, rule_name: Test rule, rule_id: 1000001, finding_title: Test rule}
- raw: '06/09/2026-14:20:01.120000  [**] Test rule'
  rejected: true
- raw: '<33>Jun  9 14:20:01 ids snort[77]: [1:1000002:3] Test probe [Classification: Misc activity] [Priority: 2] {TCP} 203.0.113.5:4000 -> 192.0.2.7:22'
  expect: {dst_port: 22, severity: medium, host: ids,
    event_class: detection_finding, activity: create, disposition: alert, rule_name: Test probe, rule_id: 1000002, finding_title: Test probe}
