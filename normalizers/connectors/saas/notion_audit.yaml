title: Notion audit log
about: Workspace events, as sent to a SIEM.
set: {vendor: Notion, product: Notion}
formats:
  - decode: json
    require: [event.workspace_id|event.actor.person, event.type, event.actor|event.timestamp]
    set: {event_type: audit}
    map:
      observed_at: event.timestamp
      action: event.type
      user: [event.actor.person.email, event.actor.id]
      src_ip: event.ip_address
      entity_id: [event.details.target.page_id, event.workspace_id]
      user_id: event.actor.id
      cloud_account: event.workspace_id
      resource: $entity_id
      outcome: {from: $action, values: {user.login|user.logout: success}}
      activity:
        from: $action
        values:
          user.login: authentication.logon
          user.logout: authentication.logoff
rules:
  - use: change_verb
