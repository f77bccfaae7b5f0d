- raw: 'Jun-09-26 14:20:01 [Worker_2] 192.0.2.7 [SMTP Error] 535 5.7.8 Bad credentials'
  expect: {event_class: authentication, activity: logon, src_ip: 192.0.2.7, outcome: failure, observed_at: "2026-06-09T14:20:01Z"}
- raw: 'Jun-09-26 14:20:01 m1-14801-00123 [Worker_2] 192.0.2.7 <a@example.org> to: b@example.com [spam found] (Bayesian)'
  expect: {event_class: email_activity, activity: other, disposition: rejected, email_from: a@example.org, email_to: b@example.com, action: reject, fields.to: b@example.com}
- raw: 'Jun-09 [Worker_2] idle'
  rejected: true
