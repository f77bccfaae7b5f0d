- raw: '{"QueryName":"WWW.example.com.","QueryType":1,"Timestamp":"2026-03-02T10:00:00Z","ResponseCode":0,"SourceIP":"192.0.2.7"}'
  expect: {observed_at: '2026-03-02T10:00:00Z', domain: www.example.com, src_ip: '192.0.2.7', outcome: success,
    event_class: dns_activity, activity: traffic, dns_type: A, dns_rcode: NOERROR}
- raw: '{"QueryName":"x.example.com","QueryType":1,"Timestamp":1772445600,"ResponseCode":3}'
  expect: {outcome: failure,
    event_class: dns_activity, activity: traffic, dns_type: A, dns_rcode: NXDOMAIN}
- raw: '{"QueryName":"top_sales","Timestamp":"2026-03-02T10:00:00Z"}'
  rejected: true
