- raw: '{"guid":"g1","ts":"2026-03-02T10:00:00Z","envelope":{"from":"ines@example.com"},"connection":{"ip":"192.0.2.7"},"filter":{"disposition":"discard"}}'
  expect: {event_class: email_activity, activity: scan, disposition: dropped, email_from: ines@example.com, observed_at: '2026-03-02T10:00:00Z', user: ines@example.com, src_ip: '192.0.2.7', outcome: failure}
- raw: '{"ts":"2026-03-02T10:00:00Z","pps":{"agent":"mx1"},"sm":{"qid":"q1","dsn":"2.0.0","relay":"mx.example.com. [198.51.100.9]"}}'
  expect: {event_class: email_activity, activity: other, event_type: maillog, dst_ip: '198.51.100.9', outcome: success}
- raw: '{"guid":"g1","ts":"2026-03-02T10:00:00Z"}'
  rejected: true
- raw: '{"guid":"g2","type":"msgParts","msgParts":{"detectedName":"a.pdf","detectedSizeBytes":9}}'
  expect: {event_class: email_file_activity, activity: scan, file_size: 9}
- raw: '{"guid":"g3","type":"msgPartsUrl","part_uuid":"p1","url":"https://example.net/"}'
  expect: {event_class: email_url_activity, activity: scan}
