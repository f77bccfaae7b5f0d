- raw: 'Tue Jun  9 14:20:01 2026 -> /srv/in/a: b.exe: Win.Trojan.Sample-7(0123456789abcdef0123456789abcdef:4096) FOUND'
  expect: {event_class: detection_finding, activity: create, event_type: malware, severity: high, file_name: "/srv/in/a: b.exe", file_hash: 0123456789abcdef0123456789abcdef, fields.signature: Win.Trojan.Sample-7, observed_at: "2026-06-09T14:20:01Z"}
- raw: 'Jun  9 14:20:01 mx freshclam[61]: daily.cld updated (version: 27901, sigs: 2070001, f-level: 90, builder: auto)'
  expect: {event_class: application_lifecycle, activity: update, event_type: update, fields.version: "27901"}
- raw: '/srv/in/a.exe was not FOUND'
  rejected: true
- raw: 'Jun  9 14:20:01 mx1 clamd[811]: /srv/drop/plans.zip: Can''t open file or directory ERROR'
  expect: {event_class: scan_activity, activity: error, file_name: '/srv/drop/plans.zip', outcome: failure}
- raw: 'Jun  9 14:20:01 mx1 clamonacc[7]: /srv/drop/run.exe: moved to ''/var/quarantine/run.exe'''
  expect: {event_class: file_remediation_activity, activity: evict, file_name: '/srv/drop/run.exe'}
