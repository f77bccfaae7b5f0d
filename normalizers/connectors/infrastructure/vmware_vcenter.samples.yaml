- raw: '<14>1 2026-06-09T14:20:02Z vc1 vpxd 7 - - Event [9] [1-1] [2026-06-09T14:20:01.120Z] [vim.event.BadUsernameSessionEvent] [error] [ines] [] [9] [Cannot login ines@192.0.2.7]'
  expect: {event_class: authentication, activity: logon, event_code: vim.event.BadUsernameSessionEvent, user: ines, src_ip: 192.0.2.7, outcome: failure, observed_at: "2026-06-09T14:20:01.120Z"}
- raw: 'Event [9] [1-1] [2026-06-09T14:20:01Z] [vim.event.VmPoweredOffEvent] [info] [CORP\ines] [dc1] [9] [vm1 on esx1 in dc1 is powered off]'
  expect: {event_class: entity_management, activity: deactivate, event_type: VmPoweredOffEvent, user: CORP\ines}
- raw: 'Event [9] started'
  rejected: true
