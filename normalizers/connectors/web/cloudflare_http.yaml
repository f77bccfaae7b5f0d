title: Cloudflare HTTP requests
about: Request logs from Logpush or Logpull, with any choice of fields.
set: {vendor: Cloudflare, product: HTTP requests}
formats:
  - decode: json
    require:
      - EdgeStartTimestamp|EdgeEndTimestamp|ClientRequestURI|WAFProfile|WorkerStatus|CacheCacheStatus
      - RayID|ClientIP|ClientRequestHost|ZoneID|ZoneName|EdgeResponseStatus
    set: {event_type: http_request}
    map:
      observed_at: [EdgeStartTimestamp, EdgeEndTimestamp]
      src_ip: ClientIP
      src_port: ClientSrcPort
      dst_ip: OriginIP
      domain: [ClientRequestHost, ZoneName]
      url: [ClientRequestURI, ClientRequestPath]
      http_method: ClientRequestMethod
      http_status: EdgeResponseStatus
      entity_id: RayID
      action: [SecurityAction, WAFAction]
      message: [SecurityRuleDescription, WAFRuleMessage]
      outcome: {from: $http_status, ranges: {100: success, 400: failure}}
      user_agent: ClientRequestUserAgent
      referrer: ClientRequestReferer
      src_bytes: ClientRequestBytes
      dst_bytes: EdgeResponseBytes
      tls_cipher: ClientSSLCipher
      tls_version: ClientSSLProtocol
      tls_ja3: JA3Hash
      rule_id: [SecurityRuleID, WAFRuleID]
      rule_name: [SecurityRuleDescription, WAFRuleMessage]
      disposition: $action
    rules:
      - {when: ClientSSLProtocol=none, set: {tls_version: "", tls_cipher: ""}, continue: true}
      - use: http_method
