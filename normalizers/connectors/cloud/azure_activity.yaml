title: Azure activity log
about: Subscription events, from an Azure Monitor export or the REST API.
set: {vendor: Microsoft, product: Azure Activity Log, cloud_provider: azure}
formats:
  - use: azure_monitor
    require:
      - "category=Administrative|Write|Delete|Action|Policy|Security|ServiceHealth|ResourceHealth|Alert|Autoscale|\
        Recommendation"
      - resourceId
  - decode: json
    require: [eventTimestamp, operationName, eventDataId|submissionTimestamp|correlationId]
    map:
      observed_at: eventTimestamp
      event_type: {from: [category.value, category], default: Administrative}
      action: [operationName.value, operationName]
      entity_id: [resourceId, resourceUri]
      user: caller
      src_ip: [httpRequest.clientIpAddress, claims.ipaddr]
      http_method: httpRequest.method
      outcome: [status.value, status]
      severity: level
      message: [description, properties.title]
  # Tenant logs can share the subscription's event hub.
  - use: azure_monitor
    require: [resourceId, correlationId]
    detect: false
    map:
      user: [properties.userPrincipalName, $user]
      outcome: {from: resultType, values: {"0": success}}
rules:
  - map:
      user:
        - $user
        - caller
        - identity.claims."http://schemas.xmlsoap.org/ws/2005/05/identity/claims/spn"
        - identity.claims.appid
      src_ip: [$src_ip, identity.claims.ipaddr]
      message: [$message, properties.title, properties.statusMessage, properties.message]
      severity: [properties.Severity, properties.severity]
      resource: $entity_id
      resource_type: resourceType.value
      cloud_account: subscriptionId
      user_agent: properties.userAgent
      user_id:
        - identity.claims."http://schemas.microsoft.com/identity/claims/objectidentifier"
        - claims."http://schemas.microsoft.com/identity/claims/objectidentifier"
    rules:
      - {from: $action, match: '(?P<$event_provider>[^/]++)/', continue: true}
      - when: $event_type=Security|Alert
        set: {activity: detection_finding.create}
        map: {finding_title: [eventName.value, properties.eventName, $message], rule_name: properties.RuleName}
      - {when: $event_type=ServiceHealth|ResourceHealth, set: {activity: application_lifecycle.other}}
      - use: api_verb
