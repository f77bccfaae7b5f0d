title: Atlassian audit log
about: Organization events from the admin API.
unique: true
set: {vendor: Atlassian, product: Atlassian Cloud}
formats:
  - decode: json
    require: [attributes.action, attributes.time, attributes.actor|attributes.context|attributes.container, id]
    set: {event_type: audit, outcome: success}
    map:
      observed_at: attributes.time
      action: attributes.action
      user: [attributes.actor.email, attributes.actor.name]
      src_ip: attributes.location.ip
      entity_id: [attributes.context.id, attributes.container.id]
      message: message.content
      user_id: attributes.actor.id
      resource: attributes.context.attributes.name
      resource_type: attributes.context.type
      target_user: attributes.context[type=users].attributes.email
      activity:
        from: $action
        values:
          user_login|user_login_failed|user_logged_in|user_logged_in_as_user: authentication.logon
          user_logout: authentication.logoff
          user_added_to_group: group_management.add_user
          user_removed_from_group: group_management.remove_user
    rules:
      - when: '$action~\w+_failed'
        set: {outcome: failure}
rules:
  - use: change_verb
