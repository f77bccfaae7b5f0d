- raw: 'Jun  9 14:20:01 web1 systemd[1]: Started cron.service - Scheduler.'
  expect: {event_class: application_lifecycle, activity: start, service: cron.service, action: start, outcome: success, entity_id: cron.service}
- raw: 'Jun  9 14:20:01 web1 systemd[1]: app.service: Failed with result ''exit-code''.'
  expect: {event_class: application_lifecycle, activity: other, outcome: failure, entity_id: app.service}
- raw: 'Started the engine'
  rejected: true
