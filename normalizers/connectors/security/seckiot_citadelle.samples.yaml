- raw: '{"@timestamp":"2026-06-09T14:20:01Z","skt":{"sensor":"s1"},"event":{"kind":"alert","severity":7},"source":{"ip":"192.0.2.7"}}'
  expect: {host: s1, src_ip: 192.0.2.7, severity: high, event_class: detection_finding, activity: create, vendor: Seckiot,
    product: Citadelle}
- raw: '{"skt":{},"event":{},"vulnerability":{"id":"CVE-2026-0001"}}'
  expect: {entity_id: CVE-2026-0001, event_class: vulnerability_finding, activity: create, finding_title: CVE-2026-0001,
    cve_ids: CVE-2026-0001}
- raw: '{"event":{"kind":"alert"}}'
  rejected: true
