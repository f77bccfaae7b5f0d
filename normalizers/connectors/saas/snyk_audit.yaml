title: Snyk audit log
about: Group and organization events.
set: {vendor: Snyk, product: Snyk}
formats:
  - decode: json
    require: [event, orgId|groupId|org_id|group_id, content]
    set: {event_type: audit}
    map:
      observed_at: created
      action: event
      user: [userId, user_id]
      entity_id: [projectId, project_id, orgId, org_id, groupId, group_id]
      user_id: $user
      cloud_account: [orgId, org_id]
      resource: $entity_id
      activity:
        from: event
        values:
          api.access: api_activity.other
rules:
  - use: change_verb
