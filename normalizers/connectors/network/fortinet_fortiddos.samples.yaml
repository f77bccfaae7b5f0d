- raw: 'devid=FI1 date=2026-06-09 time=14:20:01 tz=UTC type=attack spp=1 description="SYN flood" protocol=6 sip=203.0.113.5 dip=192.0.2.7 sppoperatingmode=prevention'
  expect: {src_ip: 203.0.113.5, protocol: tcp, outcome: failure,
    event_class: detection_finding, activity: create, finding_title: SYN flood}
- raw: 'spp=1 sip=203.0.113.5'
  rejected: true
- raw: 'devid=FI1 date=2026-06-09 time=14:20:01 tz=UTC type=event subtype=admin user=ines action=login status=failure'
  expect: {event_class: authentication, activity: logon, user: ines, outcome: failure}
  detected: false
- raw: 'devid=FI1 date=2026-06-09 time=14:20:01 tz=UTC type=event subtype=system action=none msg="Disk check finished"'
  expect: {event_class: application_lifecycle, activity: other}
  detected: false
