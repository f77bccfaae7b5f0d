title: Azure Application Gateway
about: Access, firewall and performance logs.
set: {product: Azure Application Gateway}
formats:
  - use: azure_monitor
    require: category=ApplicationGatewayAccessLog|ApplicationGatewayFirewallLog|ApplicationGatewayPerformanceLog
    map:
      src_ip: [properties.clientIP, properties.clientIp]
      src_port: properties.clientPort
      dst_ip: [properties.serverRouted, properties.hostname]
      host: properties.instanceId
      domain: [properties.originalHost, properties.host, properties.hostname]
      url: [properties.originalRequestUriWithArgs, properties.requestUri]
      http_method: properties.httpMethod
      http_status: properties.httpStatus
      outcome: {from: $http_status, ranges: {100: success, 400: failure}}
      src_bytes: properties.receivedBytes
      dst_bytes: properties.sentBytes
      user_agent: properties.userAgent
      rule_name: properties.ruleName
      tls_version: properties.sslProtocol
      tls_cipher: properties.sslCipher
      rule_id: properties.ruleId
      disposition: properties.action
    rules:
      - when: properties.action
        set: {severity: medium}
        map:
          action: {from: properties.action, lower: true}
          message: properties.message
          rule_name: properties.message
          outcome: {from: properties.action, values: {Blocked: failure, Allowed|Detected: success}}
rules:
  - {when: category=ApplicationGatewayPerformanceLog, set: {activity: application_lifecycle.other}}
  - use: http_method
