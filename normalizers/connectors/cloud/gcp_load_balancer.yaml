title: Google Cloud Load Balancing
about: Request logs, with Cloud Armor's decisions.
unique: true
set: {product: Cloud Load Balancing}
formats:
  - use: gcp_log_entry
    require:
      - httpRequest
      - resource.type=http_load_balancer|http_external_regional_lb_rule|internal_http_lb_rule|l7_lb_rule
    set: {event_type: http_request}
    map:
      src_ip: [httpRequest.remoteIp, jsonPayload.remoteIp]
      dst_ip: httpRequest.serverIp
      http_method: httpRequest.requestMethod
      http_status: httpRequest.status
      url: httpRequest.requestUrl
      entity_id: resource.labels.forwarding_rule_name
      action: {from: jsonPayload.enforcedSecurityPolicy.outcome, lower: true}
      message: [jsonPayload.statusDetails, jsonPayload.proxyStatus]
      outcome: {from: $http_status, ranges: {100: success, 400: failure}}
      src_bytes: httpRequest.requestSize
      dst_bytes: httpRequest.responseSize
      user_agent: httpRequest.userAgent
      referrer: httpRequest.referer
      disposition: $action
      rule_name: jsonPayload.enforcedSecurityPolicy.name
      cloud_region: resource.labels.zone
rules:
  - use: http_method
