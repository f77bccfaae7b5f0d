- raw: '{"threatName":"Scraping","endpointName":"shop","isProtected":true}'
  expect: {event_class: detection_finding, activity: create, disposition: blocked, resource: shop, finding_title: Scraping, action: Scraping, outcome: failure}
- raw: '{"threatName":"Scraping","endpointName":"api","isProtected":false}'
  expect: {event_class: detection_finding, activity: create, entity_id: api, outcome: success}
- raw: '{"threatName":"Trojan","host":"pc1"}'
  rejected: true
