- raw: '<184>Jun  9 14:20:01 ntp1 spectracom: [system] Reference Change (KTSAL)'
  expect: {event_class: application_lifecycle, activity: other, event_type: system, host: ntp1}
- raw: '[other] Reference Change'
  rejected: true
- raw: 'Jun  9 14:20:01 clock PAM-tacplus[9]: auth failed: 2'
  expect: {event_class: authentication, activity: logon}
  detected: false
