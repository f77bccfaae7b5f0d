- raw: 'Jun  9 14:20:01 mx MailScanner[9]: Message 3F2A91C07B from 192.0.2.7 (a@example.org) to example.com is not spam, SpamAssassin (score=0.1)'
  expect: {event_class: email_activity, activity: scan, email_from: a@example.org, action: clean, src_ip: 192.0.2.7}
- raw: 'Jun  9 14:20:01 mx MailScanner[9]: Infected message 3F2A91C07B came from 192.0.2.7'
  expect: {event_class: email_activity, activity: scan, disposition: detected, action: virus, severity: high}
- raw: 'Message received'
  rejected: true
- raw: 'Jun  9 14:20:01 mx MailScanner[9]: Cache cleared'
  expect: {event_class: application_lifecycle, activity: other, outcome: ""}
