- raw: '{"trigger":{"type":"new_issues","severity":"low"},"scorecard_id":"s1","created_at":"2026-03-02T10:00:00Z","domain":"example.com"}'
  expect: {observed_at: '2026-03-02T10:00:00Z', domain: example.com, severity: low, event_class: vulnerability_finding,
    activity: create, vendor: SecurityScorecard, product: SecurityScorecard, finding_title: new_issues}
- raw: '{"trigger":{"type":"breach_reported","breach":{"description":"Leak"}},"scorecard_id":"s1"}'
  expect: {message: Leak, event_class: detection_finding, activity: create, finding_title: breach_reported}
- raw: '{"trigger":{"type":"cron"}}'
  rejected: true
