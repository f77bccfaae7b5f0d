title: Databricks
about: Audit events, as delivered logs, rows of system.access.audit or Azure diagnostic logs.
unique: true
timezone: UTC
set: {vendor: Databricks, product: Databricks}
formats:
  - decode: json
    require: [serviceName, actionName, timestamp|userIdentity|requestParams|auditLevel]
    map:
      observed_at: timestamp
      event_type: serviceName
      action: actionName
      user: [userIdentity.email, requestParams.user, userIdentity.subjectName]
      src_ip: sourceIPAddress
      entity_id: [requestParams.full_name_arg, requestParams.cluster_id, requestParams.clusterId, requestParams.job_id,
        requestParams.notebookId, requestParams.targetUserId, requestParams.targetGroupId, workspaceId]
      http_status: response.statusCode
      message: response.errorMessage
  - decode: json
    require: [service_name, action_name, event_time|user_identity|request_params|audit_level]
    map:
      observed_at: event_time
      event_type: service_name
      action: action_name
      user: [user_identity.email, request_params.user, user_identity.subject_name]
      src_ip: source_ip_address
      entity_id: [request_params.full_name_arg, request_params.cluster_id, request_params.clusterId,
        request_params.job_id, request_params.notebookId, request_params.targetUserId, request_params.targetGroupId,
        workspace_id]
      http_status: [response.status_code, response.statusCode]
      message: [response.error_message, response.errorMessage]
  - use: azure_monitor
    require: ['operationName~(?i:Microsoft\.Databricks/)', properties.actionName]
    priority: 1
    map:
      event_type: properties.serviceName
      action: properties.actionName
      user: identity.email
      src_ip: properties.sourceIPAddress
      http_status: properties.response.statusCode
      message: properties.response.errorMessage
rules:
  - set: {activity: api_activity.other}
    map:
      event_code: $action
      event_provider: $event_type
      user_agent: [userAgent, user_agent, properties.userAgent]
      session_id: [sessionId, session_id, properties.sessionId]
      cloud_account: [accountId, account_id]
      target_user: [requestParams.targetUserName, request_params.targetUserName]
      group: [requestParams.targetGroupName, request_params.targetGroupName]
      query: [requestParams.commandText, request_params.commandText]
      reason: $message
      outcome: {from: $http_status, ranges: {100: success, 400: failure}}
    continue: true
  # Account events have workspace 0.
  - when: $entity_id=0
    set: {entity_id: ""}
    continue: true
  - when: $action=IpAccessDenied|accountIpAclsValidationFailed
    set: {outcome: failure}
    continue: true
  - when: $action~\w*(?:[Ll]ogin|[Ll]ogout|TokenAuthorization)$
    set: {event_type: authentication}
    continue: true
  - map: {resource: $entity_id}
    continue: true
    rules:
      - {when: '$action~\w*[Ll]ogin$', set: {activity: authentication.logon}}
      - {when: '$action~\w*[Ll]ogout$', set: {activity: authentication.logoff}}
      - {when: $event_type=authentication, set: {activity: authentication.other}}
      - when: [$event_type=accounts, $action=add|delete|changePassword|resetPassword|addPrincipalToGroup|removePrincipalFromGroup|createGroup|removeGroup|setAdmin|removeAdmin]
        map:
          activity:
            from: $action
            values: {add: account_change.create, delete: account_change.delete, changePassword: account_change.password_change,
              resetPassword: account_change.password_reset, addPrincipalToGroup: group_management.add_user,
              removePrincipalFromGroup: group_management.remove_user, createGroup: group_management.create, removeGroup: group_management.delete,
              setAdmin: user_access.assign_privileges, removeAdmin: user_access.revoke_privileges}
      - {when: $action~get|list|download, set: {activity: api_activity.read}}
      - {when: $action~create|add|generate, set: {activity: api_activity.create}}
      - {when: $action~update|edit|change|set|put, set: {activity: api_activity.update}}
      - {when: $action~delete|remove|revoke|permanentDelete, set: {activity: api_activity.delete}}
  - map:
      severity: {from: $outcome, values: {failure: low}}
