title: Azure Key Vault
about: Audit events of vaults and managed HSMs.
set: {product: Azure Key Vault}
formats:
  - use: azure_monitor
    require: [category=AuditEvent, 'resourceId~(?i:.*/microsoft\.keyvault/)']
  - use: azure_monitor
    require: [category=AuditEvent, resultSignature, operationVersion|properties.clientInfo]
rules:
  # `resultType` is Success for a refused request too.
  - map:
      user: [$user, identity.claim.unique_name, identity.claim.appid]
      entity_id: [properties.id, resourceId]
      url: properties.requestUri
      http_status: properties.httpStatusCode
      outcome: {from: $http_status, ranges: {100: success, 400: failure}}
      user_id: [identity.claim.oid, 'identity.claim."http://schemas.microsoft.com/identity/claims/objectidentifier"']
      user_agent: properties.clientInfo
      resource: $entity_id
      tls_version: properties.tlsVersion
    rules:
      - {when: '$action~.*List', set: {activity: datastore_activity.list}}
      - {when: '$action~.*(?:Get|Backup)', set: {activity: datastore_activity.read}}
      - {when: '$action~.*(?:Delete|Purge)', set: {activity: datastore_activity.delete}}
      - {when: '$action~.*(?:Create|Import)', set: {activity: datastore_activity.create}}
      - {when: '$action~.*(?:Set|Put|Patch|Update)', set: {activity: datastore_activity.update}}
      - {when: '$action~Key(?:Encrypt|Wrap)', set: {activity: datastore_activity.encrypt}}
      - {when: '$action~Key(?:Decrypt|Unwrap)', set: {activity: datastore_activity.decrypt}}
      - set: {activity: datastore_activity.other}
