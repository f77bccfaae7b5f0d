- raw: 'Jun  9 14:20:01 mx qmail: 1781014801.120000 rblsmtpd: 192.0.2.7 pid 9: 451 Listed'
  expect: {event_class: email_activity, activity: receive, disposition: rejected, src_ip: 192.0.2.7, action: reject, observed_at: "2026-06-09T14:20:01.120Z"}
- raw: 'delivery 7: deferral: Connection_refused/'
  expect: {event_class: email_activity, activity: send, outcome: failure}
- raw: 'delivery on Friday'
  rejected: true
