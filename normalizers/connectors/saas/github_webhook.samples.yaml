- raw: '{"action":"opened","pull_request":{"title":"Fix","updated_at":"2026-03-02T10:00:00Z"},"repository":{"full_name":"acme/site"},"sender":{"login":"ines"}}'
  expect: {observed_at: '2026-03-02T10:00:00Z', event_type: pull_request, user: ines, entity_id: acme/site,
    event_class: entity_management, activity: other, vendor: GitHub, product: GitHub, resource: acme/site}
- raw: '{"ref":"refs/heads/main","pusher":{"name":"omar"},"repository":{"full_name":"acme/site"}}'
  expect: {action: push, user: omar, event_class: entity_management, activity: update, resource: acme/site}
- raw: '{"action":"git.push","repository":"acme/site","sender":"ines"}'
  rejected: true
- raw: '{"action":"fixed","alert":{"security_advisory":{"summary":"Overflow","cve_id":"CVE-2026-0001"}},"repository":{"full_name":"acme/site"},"sender":{"login":"ines"}}'
  expect: {user: ines, event_class: detection_finding, activity: close, resource: acme/site, finding_title: Overflow,
    cve_ids: CVE-2026-0001}
