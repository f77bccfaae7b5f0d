- raw: '<182>Jun  9 14:20:01 array1 purity.audit: (login message ID: 7) Array name: ''array1'' User: ines Location: 192.0.2.7'
  expect: {event_class: authentication, activity: logon, event_type: audit, user: ines, src_ip: 192.0.2.7}
- raw: 'Jun  9 14:20:01 array1 purity: started'
  rejected: true
- raw: 'Jun  9 14:20:01 array1 purity.audit: [array1] purevol create v1 User: ines'
  expect: {event_class: api_activity, activity: other}
- raw: 'Jun  9 14:20:01 array1 purity.test: Test message'
  expect: {event_class: application_lifecycle, activity: other}
