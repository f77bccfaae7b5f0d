- raw: '{"appomni":{},"timestamp":"2026-03-02T10:00:00Z","event":{"kind":"alert","severity":3},"related":{"user":["ines"],"ip":["192.0.2.7"]}}'
  expect: {observed_at: '2026-03-02T10:00:00Z', event_type: alert, user: ines, src_ip: '192.0.2.7', severity: high,
    event_class: detection_finding, activity: create, vendor: AppOmni, product: AppOmni}
- raw: '{"appomni":{},"event":{"kind":"alert","action":"login_user","outcome":"failure"}}'
  expect: {outcome: failure, event_class: detection_finding, activity: create}
- raw: '{"event":{"kind":"alert"}}'
  rejected: true
- raw: '{"appomni":{},"event":{"kind":"event","action":"login_user"}}'
  expect: {event_class: authentication, activity: logon}
- raw: '{"appomni":{},"event":{"kind":"event","action":"update_setting"}}'
  expect: {event_class: entity_management, activity: update}
