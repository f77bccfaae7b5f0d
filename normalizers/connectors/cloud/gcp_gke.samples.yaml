- raw: '{"timestamp":"2026-03-02T10:00:00Z","severity":"WARNING","resource":{"type":"k8s_pod"},"jsonPayload":{"reason":"BackOff","message":"Restarting","involvedObject":{"name":"web-1"}}}'
  expect: {observed_at: '2026-03-02T10:00:00Z', action: BackOff, entity_id: web-1, severity: medium,
    event_class: application_lifecycle, activity: other, vendor: Google, product: Kubernetes Engine, resource: web-1,
    cloud_provider: gcp}
- raw: '{"timestamp":"2026-03-02T10:00:00Z","resource":{"type":"k8s_container","labels":{"container_name":"api"}},"textPayload":"ready"}'
  expect: {process: api, message: ready, event_class: application_lifecycle, activity: other}
- raw: '{"timestamp":"2026-03-02T10:00:00Z","resource":{"type":"gce_instance"},"textPayload":"ready"}'
  rejected: true
