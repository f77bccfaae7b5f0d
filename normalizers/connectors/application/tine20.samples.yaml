- raw: '0a1b2 3c4d5 -- none -- - 2026-06-09T14:20:01+00:00 WARN (4): Tinebase_Controller::login::9 Login with username a from 203.0.113.66 from 192.0.2.7 failed (-1)!'
  expect: {event_class: authentication, activity: logon, src_ip: 192.0.2.7, outcome: failure}
- raw: '0a1b2 3c4d5 ines - 2026-06-09T14:20:01+00:00 INFO (6): Calendar_Controller::update::9 Saved'
  expect: {event_class: application_lifecycle, activity: other, user: ines, message: Saved}
- raw: '2026-06-09T14:20:01+00:00 WARN (4): x'
  rejected: true
