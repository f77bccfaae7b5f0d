- raw: "2026-06-09\t14:20:01\tAMS1-C1\t512\t2001:db8::7\tGET\td1.cloudfront.net\t/a\t403\t-\tcurl/8\tb=1\t-\tError\tr1\twww.example.com"
  expect: {observed_at: "2026-06-09T14:20:01Z", src_ip: "2001:db8::7", url: "/a?b=1", domain: www.example.com, outcome: failure,
    event_class: http_activity, activity: get, vendor: AWS, product: CloudFront, dst_bytes: 512, user_agent: curl/8,
    cloud_provider: aws}
- header: "#Version: 1.0\n#Fields: c-ip x-edge-location sc-status"
  raw: "192.0.2.7\tAMS1-C1\t200"
  expect: {src_ip: 192.0.2.7, outcome: success, event_class: http_activity, activity: other}
- raw: '{"date":"2026-06-09","time":"14:20:01","x-edge-location":"AMS1-C1","c-ip":"192.0.2.7","cs-uri-stem":"/a","cs-uri-query":"-","sc-status":"200"}'
  expect: {src_ip: 192.0.2.7, url: /a, http_status: 200, event_class: http_activity, activity: other}
- raw: "2026-06-09\t14:20:01\tAMS1-C1\t512"
  rejected: true
