about: A Cloudflare Access request, which the Zero Trust data sets share.
set: {event_type: authentication, activity: authentication.logon}
map:
  observed_at: [CreatedAt, created_at]
  action: [Action, action]
  user: [Email, user_email]
  src_ip: [IPAddress, ip_address]
  entity_id: [AppUUID, app_uid]
  url: [AppDomain, app_domain]
  outcome: [Allowed, allowed]
  user_id: [UserUID, user_id]
  service: [AppDomain, app_domain]
  auth_method: [Connection, connection]
  activity: {from: $action, values: {logout: logoff}}
