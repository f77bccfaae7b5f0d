- raw: '{"discriminator":{"type":"tracebit_alert_log","subtype":"canary_credential_used"},"timestamp":"2026-03-02T10:00:00Z","severity":"High","principal":{"id":"ines"},"event":{"request":{"ip":"192.0.2.7"}}}'
  expect: {observed_at: '2026-03-02T10:00:00Z', user: ines, src_ip: '192.0.2.7', severity: high, event_class: detection_finding,
    activity: create, vendor: Tracebit, product: Tracebit}
- raw: '{"discriminator":{"type":"tracebit_alert_log"},"alert_id":"a1"}'
  expect: {entity_id: a1, event_class: detection_finding, activity: create, finding_id: a1}
- raw: '{"discriminator":{"type":"cat"}}'
  rejected: true
