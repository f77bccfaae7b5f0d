title: Zendesk audit log
about: Account changes and sign-ins.
unique: true
set: {vendor: Zendesk, product: Zendesk}
formats:
  - decode: json
    require: [source_type, actor_id, change_description|action_label|source_label]
    set: {event_type: audit}
    map:
      observed_at: created_at
      action: action
      user: [actor_name, actor_id]
      src_ip: ip_address
      entity_id: source_id
      message: [change_description, source_label]
      user_id: actor_id
      resource: source_label
      resource_type: source_type
      activity: {from: action, values: {login: authentication.logon}}
rules:
  - {when: [action=login, 'change_description~Successful '], set: {outcome: success}}
  - use: change_verb
