title: Auditbeat
about: Audit, file integrity, login, process and socket events as JSON.
set: {vendor: Elastic, product: Auditbeat, event_type: auditbeat}
map:
  event_type: [event.dataset, event.module]
  host: [host.name, host.hostname, agent.hostname]
  user: [user.audit.name, user.effective.name, auditd.data.acct]
  action: event.action
  message: message
formats:
  - {decode: json, use: beats, require: agent.type=auditbeat}
  - {decode: json, use: beats, require: ['"@metadata".beat=auditbeat']}
  - {decode: json, use: beats, require: [auditd, event], priority: -1}
  - {decode: json, use: beats, require: [event.module=auditd|file_integrity|system, service.type|event.action], detect: false}
rules:
  - continue: true
    map:
      event_code: auditd.message_type
      session_id: auditd.session
      user_id: [$user_id, user.audit.id]
      rule_name: [$rule_name, auditd.data.key, tags]
      service: [auditd.data.unit, package.name]
      file_sha1: hash.sha1
      file_sha256: hash.sha256
      activity:
        from: [event.dataset, event.module, event.category]
        values: {
          file|file_integrity: file_activity.other, process: process_activity.other, socket|network: network_activity.traffic,
          login|authentication|session: authentication.other, user|iam: account_change.other, host: inventory_info.log,
          package: software_info.log, configuration: device_config_state_change.log}
  - when: auditd.message_type
    use: auditbeat_record
  - map:
      activity:
        from: event.action
        values: {
          created: file_activity.create, updated: file_activity.update, deleted: file_activity.delete, moved: file_activity.rename,
          attributes_modified: file_activity.set_attributes, process_started|executed|exec: process_activity.launch,
          process_stopped|end: process_activity.terminate, existing_process: process_query.query, network_flow: network_activity.traffic,
          user_login|logged-in: authentication.logon, user_logout: authentication.logoff, user_added: account_change.create,
          user_removed: account_change.delete, password_changed: account_change.password_change, existing_user: user_inventory.log,
          package_installed: application_lifecycle.install, package_removed: application_lifecycle.remove,
          package_updated: application_lifecycle.update, boot: application_lifecycle.start, shutdown: application_lifecycle.stop}
