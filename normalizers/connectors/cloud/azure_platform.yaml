title: Azure resource logs
about: Any service's diagnostic log in the common Azure Monitor schema.
dates: month_first
set: {vendor: Microsoft, product: Azure Monitor, cloud_provider: azure}
formats:
  - use: azure_monitor
    require: resourceId~(?i:/(?:subscriptions|tenants)/)
    priority: -1
    map:
      event_type: {from: category, default: resource_log}
      user: [$user, identity.UserName, identity, properties.User]
      src_ip: [$src_ip, properties.clientIp, properties.CIp]
      host: properties.pod
      message: [$message, properties.message, properties.msg, properties.log]
  - use: azure_monitor
    require: [operationName, category, resourceId|ResourceId|properties]
    detect: false
  # Event Hubs and Service Bus have a schema of their own.
  - decode: json
    require: [resourceId, category, EventTimeString|EventName|ActivityId]
    priority: -1
    map:
      observed_at: [EventTimeString, eventTimestamp]
      event_type: category
      entity_id: resourceId
      action: EventName
      user: Caller
      outcome: Status
rules:
  - map: {resource: $entity_id, cloud_region: Region, cloud_account: SubscriptionId}
    rules:
      - {when: '$event_type~(?i:.*(?:console|systemlogs))', set: {activity: application_lifecycle.other}}
      - {when: $action, use: api_verb}
