- raw: '<181>Jun  9 14:20:01 ise1 CISE_Failed_Attempts 0000000007 1 0 2026-06-09 16:20:01.120 +02:00 0000000009 5400 NOTICE Failed-Attempt: Authentication failed, Device IP Address=192.0.2.1, UserName=a\, Remote-Address=203.0.113.66, Calling-Station-ID=198.51.100.4,'
  expect: {src_ip: 198.51.100.4, outcome: failure, observed_at: "2026-06-09T14:20:01.120Z", event_class: authentication,
    activity: logon, vendor: Cisco, product: Identity Services Engine, event_code: 5400}
- raw: 'CISE_Alarm WARN: RADIUS Request Dropped : Server=ise1; NAS IP Address=192.0.2.1'
  expect: {event_type: alarm, host: ise1, event_class: application_lifecycle, activity: other}
- raw: 'WARN: disk is full'
  rejected: true
