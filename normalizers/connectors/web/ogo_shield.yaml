title: OGO Shield
about: Web application firewall request logs.
set: {vendor: OGO Security, product: OGO Shield}
formats:
  - decode: json
    require: [ogo, requestInfo|clientIP]
    set: {event_type: http_request}
    map:
      observed_at: ['@timestamp', timestamp]
      src_ip: clientIP
      domain: site
      url: requestUrl
      http_method: requestInfo.method
      http_status: responseCode
      action: ogo.appliedAction
      outcome: {from: $http_status, ranges: {100: success, 400: failure}}
      user_agent: requestHeaders.user-agent
      referrer: requestHeaders.referer
      dst_bytes: responseContentSize
      rule_name: ogo.driveLabel
      rule_id: ogo.driveUid
      disposition: {from: ogo.blocked, values: {"true": blocked, "false": allowed}}
    rules:
      - {use: http_method, continue: true}
      - when: ogo.blocked=true
        set: {outcome: failure, severity: medium}
