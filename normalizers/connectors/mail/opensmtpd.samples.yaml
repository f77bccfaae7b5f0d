- raw: 'Jun  9 14:20:01 mx smtpd[9]: 0123456789abcdef smtp authentication user=ines result=permfail'
  expect: {event_class: authentication, activity: logon, user: ines, outcome: failure, severity: medium}
- raw: 'smtp-in: New session 0123456789abcdef from host pc.example.org [192.0.2.7]'
  expect: {event_class: email_activity, activity: other, src_ip: 192.0.2.7}
- raw: 'smtp is down'
  rejected: true
- raw: 'Jun  9 14:20:01 mx1 smtpd[7]: smtp-in: Accepted message 0a1b2c3d on session 00112233aabbccdd: from=<ines@example.com>, to=<omar@example.net>, size=900, ndest=1, proto=ESMTP'
  expect: {event_class: email_activity, activity: receive, email_from: ines@example.com, total_bytes: 900}
