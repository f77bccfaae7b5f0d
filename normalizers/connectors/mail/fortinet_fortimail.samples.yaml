- raw: 'date=2026-06-09 time=14:20:01.120 device_id=FEVM1 log_id=0200000007 type=statistics pri=information session_id="a1" client_ip="203.0.113.5" dst_ip="192.0.2.25" from="a@example.com" disposition="Reject"'
  expect: {event_class: email_activity, activity: receive, event_code: 0200000007, disposition: rejected, session_id: a1, email_from: a@example.com, src_ip: 203.0.113.5, user: a@example.com, outcome: failure}
- raw: 'time=14:20:01 type=spam'
  rejected: true
