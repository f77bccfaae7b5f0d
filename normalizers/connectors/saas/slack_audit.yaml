title: Slack
about: Entries of the Audit Logs API.
unique: true
set: {vendor: Slack, product: Slack}
formats:
  - decode: json
    require: [id, date_create, action, actor, entity]
    set: {event_type: audit, outcome: success}
    map:
      observed_at: date_create
      action: action
      user: [actor.user.email, actor.user.name, actor.user.id]
      src_ip: context.ip_address
      entity_id: [entity.user.id, entity.channel.id, entity.file.id, entity.app.id, entity.workspace.id, entity.enterprise.id]
      file_name: entity.file.name
      user_id: actor.user.id
      target_user: [entity.user.email, entity.user.name]
      target_user_id: entity.user.id
      user_agent: context.ua
      session_id: context.session_id
      cloud_account: context.location.id
      resource: [entity.channel.name, entity.file.name, entity.app.name, entity.workspace.name]
      resource_type: entity.type
      activity:
        from: action
        values:
          user_created|guest_created: account_change.create
          user_deactivated|guest_deactivated: account_change.disable
          user_reactivated|guest_reactivated: account_change.enable
          role_change_to_admin|role_change_to_owner: user_access.assign_privileges
          file_downloaded: file_hosting.download
          file_uploaded: file_hosting.upload
          file_shared|file_public_link_created: file_hosting.share
    rules:
      - {when: action=user_login, use: login_success}
      - {when: action=user_login_failed, use: login_failure}
      - {when: action=user_logout, use: logout}
      - when: action=anomaly|file_malicious_content_detected
        set: {event_type: alert, activity: detection_finding.create, outcome: "", severity: high}
        map: {finding_title: [details.reason, action]}
      - use: change_verb
