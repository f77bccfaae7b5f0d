title: Azure Front Door
about: Access, firewall and health probe logs.
set: {product: Azure Front Door}
formats:
  - use: azure_monitor
    require:
      - "category=FrontDoorAccessLog|FrontDoorWebApplicationFirewallLog|FrontDoorHealthProbeLog|AzureCdnAccessLog|\
        WebApplicationFirewallLogs"
    map:
      src_ip: [properties.clientIp, properties.clientIP, properties.socketIp, properties.socketIP, properties.originIP]
      src_port: properties.clientPort
      dst_ip: properties.originIp
      domain: [properties.hostName, properties.host, properties.originName]
      url: [properties.requestUri, properties.probeURL]
      http_method: [properties.httpMethod, properties.httpVerb]
      http_status: properties.httpStatusCode
      message: [properties.details.msg, properties.ruleName, properties.result]
      outcome: {from: $http_status, ranges: {100: success, 400: failure}}
      src_bytes: properties.requestBytes
      dst_bytes: properties.responseBytes
      user_agent: properties.userAgent
      referrer: properties.referer
      tls_version: properties.securityProtocol
      tls_cipher: properties.securityCipher
      rule_name: properties.ruleName
      disposition: properties.action
    rules:
      - when: properties.action
        set: {severity: medium}
        map:
          action: {from: properties.action, lower: true}
          outcome: properties.action
        rules:
          # In detection mode the action is only what would have been done.
          - when: properties.policyMode=detection
            set: {outcome: success, disposition: detected}
      - when: properties.healthProbeId
        set: {outcome: failure}
rules:
  - use: http_method
