- raw: '[INFO] [2001:db8::5]:50412 - 7 "A IN example.com. udp 29 false 512" REFUSED qr,rd 29 0.0001s'
  expect: {src_ip: "2001:db8::5", domain: example.com, outcome: failure,
    event_class: dns_activity, activity: traffic, dns_type: A, dns_rcode: REFUSED}
- raw: '[ERROR] plugin/errors: 2 example.com. A: read udp: i/o timeout'
  expect: {severity: high, domain: example.com,
    event_class: application_lifecycle, activity: other}
- raw: '[INFO] server started'
  rejected: true
