title: Cloudflare DNS
about: Authoritative DNS and DNS Firewall queries from Logpush.
set: {vendor: Cloudflare, product: DNS}
formats:
  - decode: json
    require: [QueryName, QueryType|ResponseCached|ColoCode, Timestamp|ResponseCached|ResponseCode|SourceIP]
    set: {event_type: dns, action: query, activity: dns_activity.traffic}
    map:
      observed_at: Timestamp
      domain: QueryName
      src_ip: SourceIP
      dst_ip: UpstreamIP
      host: ColoCode
      outcome: {from: ResponseCode, ranges: {0: success, 1: failure}}
      dns_type: QueryType
      dns_rcode: ResponseCode
