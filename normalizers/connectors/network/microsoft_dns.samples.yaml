- raw: '6/9/2026 2:20:01 PM 0B1C PACKET  000001F2A4C07D10 UDP Rcv 10.4.0.17       7c21   Q [0001   D   NOERROR] AAAA   (5)files(7)example(3)org(0)'
  expect: {event_type: query, src_ip: 10.4.0.17, domain: files.example.org, protocol: udp, observed_at: "2026-06-09T14:20:01Z", outcome: "",
    event_class: dns_activity, activity: query, dns_type: AAAA}
- raw: '2026-06-09 14:20:01 0B1C PACKET  000001F2A4C07D10 UDP Snd 10.4.0.17       7c21 R Q [8385 A DR NXDOMAIN] A      (4)gone(7)example(3)org(0)'
  expect: {event_type: response, outcome: failure, src_ip: 10.4.0.17, fields.rcode: NXDOMAIN,
    event_class: dns_activity, activity: response, dns_type: A, dns_rcode: NXDOMAIN}
- raw: '6/9/2026 2:20:01 PM 0B1C PACKET  000001F2A4C07D10 UDP Snd 192.0.2.53      11aa   Q [0000       NOERROR] NS     (0)'
  expect: {dst_ip: 192.0.2.53, src_ip: "", domain: "",
    event_class: dns_activity, activity: query, dns_type: NS}
- raw: '6/9/2026 2:20:01 PM 0B1C PACKET lost'
  rejected: true
