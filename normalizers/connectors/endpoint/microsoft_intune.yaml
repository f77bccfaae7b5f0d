title: Microsoft Intune
about: Audit, operational, compliance and device logs from an Azure Monitor export.
set: {vendor: Microsoft, product: Intune}
formats:
  - use: azure_monitor
    require: [category=AuditLogs, properties.AuditEventId|properties.Actor]
    map:
      user: [properties.Actor.UPN, properties.Actor.ApplicationName]
      entity_id: properties.TargetObjectIds
      user_id: properties.Actor.ObjectId
      application: properties.Actor.ApplicationName
      resource: [properties.TargetDisplayNames, properties.TargetObjectIds]
      activity: {from: category, values: {AuditLogs: entity_management.other}}
    rules:
      - {when: operationName~Create, set: {activity: entity_management.create}}
      - {when: operationName~Delete, set: {activity: entity_management.delete}}
      - {when: operationName~Patch|Update, set: {activity: entity_management.update}}
  - use: azure_monitor
    require: [category=OperationalLogs|DeviceComplianceOrg|Devices|Windows365AuditLogs, tenantId|properties]
    map:
      user: [properties.UserName, properties.UPN, properties.UserEmail]
      host: [properties.DeviceHostName, properties.DeviceName]
      entity_id: [properties.IntuneDeviceId, properties.DeviceId]
      message:
        - properties.AlertDisplayName
        - properties.FailureReason
        - properties.ComplianceState
        - properties.CompliantState
      outcome: properties.Result
      host_id: [properties.IntuneDeviceId, properties.DeviceId]
      user_id: [properties.IntuneUserId, properties.UserId]
      user_domain: properties.UPNSuffix
      user_email: properties.UserEmail
      activity:
        from: [operationName, category]
        values: {Enrollment: entity_management.enroll, Compliance|DeviceComplianceOrg: compliance_finding.create, Devices: inventory_info.log}
        default: entity_management.other
