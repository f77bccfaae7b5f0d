- raw: '{"id":"d1","createdAt":"2026-03-02T10:00:00Z","severity":"HIGH","ruleMatch":{"rule":{"name":"Miner"}},"triggeringEvents":{"nodes":[{"actorIP":"192.0.2.7"}]}}'
  expect: {observed_at: '2026-03-02T10:00:00Z', action: Miner, src_ip: '192.0.2.7', severity: high, event_class: detection_finding,
    activity: create, vendor: Wiz, product: Wiz Defend, rule_name: Miner, finding_title: Miner, finding_id: d1}
- raw: '{"tdrId":"t1","title":"Miner","triggeringEvents":[],"primaryActor":{"name":"ines"}}'
  expect: {user: ines, event_class: detection_finding, activity: create, rule_id: t1, finding_title: Miner}
- raw: '{"ruleMatch":true,"severity":"HIGH"}'
  rejected: true
