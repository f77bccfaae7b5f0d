- raw: '{"analyzedAt":"2026-03-02T10:00:00Z","rule":{"name":"Open bucket"},"result":"FAIL","severity":"HIGH","resource":{"id":"r1"}}'
  expect: {observed_at: '2026-03-02T10:00:00Z', entity_id: r1, severity: high, outcome: failure, event_class: compliance_finding,
    activity: create, vendor: Wiz, product: Wiz, rule_name: Open bucket, finding_title: Open bucket}
- raw: '{"name":"CVE-2026-0001","vulnerableAsset":{"name":"vm1"},"vendorSeverity":"CRITICAL"}'
  expect: {event_type: vulnerability, host: vm1, severity: critical, event_class: vulnerability_finding, activity: create,
    resource: vm1, finding_title: CVE-2026-0001, cve_ids: CVE-2026-0001}
- raw: '{"rule":{"name":"Open bucket"},"result":"FAIL"}'
  rejected: true
