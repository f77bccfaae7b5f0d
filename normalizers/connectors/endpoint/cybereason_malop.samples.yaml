- raw: 'CEF:0|Cybereason|Cybereason|1.0|3|Malop Machine Added|5|rt=1772445600000 dhost=pc1 cs1=11.7 cs1Label=MalopId request=a.exe'
  expect: {event_class: detection_finding, activity: update, observed_at: '2026-03-02T10:00:00Z', host: pc1, entity_id: '11.7', file_name: a.exe, url: ''}
- raw: '{"guid":"g1","malopDetectionType":"RANSOMWARE","severity":"High","machines":[{"displayName":"pc1"}]}'
  expect: {event_class: detection_finding, activity: create, host: pc1, severity: high}
- raw: 'CEF:0|Larkspur|Gate|1|3|Added|5|dhost=pc1'
  rejected: true
