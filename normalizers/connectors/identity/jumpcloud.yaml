title: JumpCloud
about: Directory Insights events.
unique: true
set: {vendor: JumpCloud, product: JumpCloud}
formats:
  - decode: json
    require: [event_type, organization, service|initiated_by]
    map:
      observed_at: timestamp
      event_type: service
      action: event_type
      user: [initiated_by.username, initiated_by.email, username]
      src_ip: client_ip
      host: [system.hostname, auth_context.system.hostname]
      process: process_name
      entity_id: [resource.id, application.id, system.id]
      message: [error_message, message]
      outcome: [success, sso_token_success]
      user_id: initiated_by.id
      user_email: initiated_by.email
      target_user: resource.username
      resource: [resource.name, resource.displayName]
      resource_type: resource.type
      service: application.name
      reason: error_message
      auth_method: [auth_method, auth_type]
      cloud_account: organization
      host_id: system.id
      activity:
        from: event_type
        values:
          login_attempt|user_login_attempt|admin_login_attempt|radius_auth_attempt|ldap_bind|sso_auth: authentication.logon
          ldap_srch: datastore_activity.query
          user_create|admin_create: account_change.create
          user_delete|admin_delete: account_change.delete
          user_lockout|admin_lockout: account_change.lock
          user_unlocked|user_activated: account_change.enable
          user_suspended: account_change.disable
          user_password_change|admin_password_change: account_change.password_change
          user_password_reset_request|user_password_set: account_change.password_reset
          user_update|admin_update: account_change.other
          user_admin_granted: user_access.assign_privileges
          user_admin_revoked: user_access.revoke_privileges
          group_create: group_management.create
          group_delete: group_management.delete
    rules:
      - when: $outcome=failure
        set: {severity: low}
rules:
  - {when: $event_class=account_change|user_access, map: {target_user_id: resource.id}}
  - use: change_verb
