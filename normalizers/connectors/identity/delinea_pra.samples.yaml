- raw: '{"eventMessageId":"m1","eventDateTime":"2026-06-09T14:20:01Z","eventType":{"name":"Delinea.Vault.Secret.Viewed"},"actor":{"name":"ines"},"source":{"host":{"network":{"ipAddress":"192.0.2.7"}}}}'
  expect: {user: ines, src_ip: 192.0.2.7, event_class: entity_management, activity: other, vendor: Delinea,
    product: Privileged Remote Access}
- raw: '{"time":"2026-06-09T14:20:01Z","level":"WARN","msg":"retrying","engine_id":"e1"}'
  expect: {event_type: engine, severity: medium, event_class: application_lifecycle, activity: other}
- raw: '{"Event type":"Party","Date":"today"}'
  rejected: true
- raw: '{"eventMessageId":"m1","eventDateTime":"2026-06-09T14:20:01Z","eventType":{"name":"Delinea.Identity.Login"},"actor":{"name":"ines"},"source":{"host":{"network":{"ipAddress":"192.0.2.7"}}}}'
  expect: {user: ines, event_class: authentication, activity: logon}
- raw: '{"time":"2026-06-09T14:20:01Z","level":"INFO","msg":"dialing","engine_id":"e1","addr":"192.0.2.9:443"}'
  expect: {event_class: network_activity, activity: other}
