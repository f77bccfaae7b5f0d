title: GitHub audit log
about: Organization and enterprise audit events, from the API, a stream or an export.
formats:
  - decode: json
    require:
      - 'action~[a-z_0-9]++\.\w'
      - _document_id|org|business|repo|actor_location|actor_ip|operation_type|hashed_token
      - created_at|@timestamp|at_sign_timestamp|actor|_document_id
  - decode: json
    require: ['action~[a-z_0-9]++\.\w', actor|org|repo|business|user|created_at]
    detect: false
set: {vendor: GitHub, product: GitHub, event_type: audit, severity: info}
map:
  observed_at: ['@timestamp', created_at, at_sign_timestamp]
  action: action
  user: [actor, user]
  src_ip: actor_ip
  entity_id: [repo, repository, team, org, business, user]
  url: url_path
  http_method: request_method
  http_status: status_code
  message: [message, explanation]
  outcome:
    from: conclusion
    values: {success: success, failure|timed_out|startup_failure: failure}
    default: success
  user_id: actor_id
  user_agent: user_agent
  target_user: user
  target_user_id: user_id
  group: team
  resource: $entity_id
  cloud_account: [org, business]
  auth_method: programmatic_access_type
  activity:
    from: action
    values:
      user.login|user.failed_login|org.sso_response|business.sso_response: authentication.logon
      user.logout: authentication.logoff
      user.create: account_change.create
      user.delete: account_change.delete
      user.suspend: account_change.disable
      user.unsuspend: account_change.enable
      user.change_password: account_change.password_change
      user.reset_password|user.forgot_password: account_change.password_reset
      two_factor_authentication.enabled|two_factor_authentication.add_factor: account_change.mfa_factor_enable
      two_factor_authentication.disabled|two_factor_authentication.remove_factor: account_change.mfa_factor_disable
      team.create: group_management.create
      team.destroy: group_management.delete
      team.add_member|org.add_member: group_management.add_user
      team.remove_member|org.remove_member: group_management.remove_user
      repo.add_member|business.add_admin: user_access.assign_privileges
      repo.remove_member|business.remove_admin: user_access.revoke_privileges
      git.clone|git.fetch: api_activity.read
      git.push: api_activity.update
      api.request: api_activity.other
rules:
  - {use: change_verb, continue: true}
  - when: 'action~git\.'
    set: {event_type: git}
    map: {protocol: [transport_protocol_name, protocol_name]}
  - when: action=api.request
    set: {event_type: api_request}
    map:
      outcome: {from: $http_status, ranges: {100: success, 400: failure}}
  - when: 'action~\w++\.(?:failed_|rejected_|\w*_(?:failed|failure|denied)$)'
    set: {outcome: failure, severity: low}
  - when: 'action~\w*(?:secret_scanning|vulnerability)_alert\.(?:create|reopen)'
    set: {event_type: alert, activity: detection_finding.create, outcome: '', severity: medium}
    map: {finding_title: [secret_type_display_name, action]}
