about: A Cloudflare audit record from Logpush.
set: {event_type: audit, vendor: Cloudflare}
map:
  observed_at: [When, ActionTimestamp]
  action: ActionType
  user: [ActorEmail, Metadata.actor_email, ActorID]
  src_ip: [ActorIP, ActorIPAddress]
  entity_id: ResourceID
  message: [ActionDescription, ResourceType]
  outcome: ActionResult
  user_id: ActorID
  user_email: [ActorEmail, Metadata.actor_email]
  resource: ResourceID
  resource_type: ResourceType
  cloud_account: [AccountID, OwnerID]
  activity:
    from: $action
    values:
      login: authentication.logon
      logout: authentication.logoff
rules:
  - use: change_verb
