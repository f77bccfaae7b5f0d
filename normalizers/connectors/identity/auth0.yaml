title: Auth0
about: Tenant logs, from a log stream or the Management API.
unique: true
set: {vendor: Okta, product: Auth0}
formats:
  - decode: json
    require: [data.type, data.date, data.log_id|data.client_id|data.tenant_name|log_id]
    map:
      observed_at: data.date
      action: data.type
      user: [data.user_name, data.details.request.auth.user.email, data.user_id]
      src_ip: data.ip
      entity_id: [data.user_id, data.client_id]
      domain: data.hostname
      message: data.description
      http_method: data.details.request.method
      url: data.details.request.path
      http_status: data.details.response.statusCode
  - decode: json
    require: [log_id, type, date]
    map:
      observed_at: date
      action: type
      user: [user_name, details.request.auth.user.email, user_id]
      src_ip: ip
      entity_id: [user_id, client_id]
      domain: hostname
      message: description
      http_method: details.request.method
      url: details.request.path
      http_status: details.response.statusCode
rules:
  - continue: true
    map:
      event_type:
        from: $action
        values: {s|f|fp|fu|fc|slo|flo|ssa|fsa|scoa|fcoa: authentication, sapi|fapi|mgmt_api_read: management_api}
        default: audit
      event_code: $action
      user_id: [data.user_id, user_id]
      user_agent: [data.user_agent, user_agent]
      service: [data.client_name, client_name]
      auth_method: [data.strategy, strategy]
      session_id: [data.details.session_id, details.session_id]
      cloud_account: [data.tenant_name, tenant_name]
      activity:
        from: $action
        values:
          s|f|fp|fu|fc|fco|scoa|fcoa|sepft|fepft|gd_auth_failed|gd_auth_rejected: authentication.logon
          slo|flo: authentication.logoff
          seacft|feacft|seccft|feccft|sertft|fertft|sede|fede: authentication.authentication_ticket
          ss|fs: account_change.create
          sdu|fdu|du: account_change.delete
          scp|fcp: account_change.password_change
          scpr|fcpr: account_change.password_reset
          sce|fce|scu|fcu|scpn|fcpn|sv|fv|svr|fvr|sui|fui: account_change.other
          limit_wc|limit_sul: account_change.lock
          ublkdu: account_change.enable
          gd_enrollment_complete: account_change.mfa_factor_enable
          gd_unenroll: account_change.mfa_factor_disable
          sapi|fapi|api_limit: api_activity.other
          mgmt_api_read: api_activity.read
          limit_mu|pwd_leak|signup_pwd_leak|reset_pwd_leak: detection_finding.create
        default: authentication.other
  - when: '$action~limit_|pwd_leak|\w+_pwd_leak'
    set: {outcome: failure, severity: high}
    rules:
      - {when: $event_class=detection_finding, map: {finding_title: [$message, $action]}}
  # The first letter of most codes says how it went.
  - when: '$action~f|api_limit|gd_\w*(?:failed|failure|rejected|exceed)'
    set: {outcome: failure, severity: low}
    map: {reason: $message}
  - when: '$action~s|gd_\w*(?:succeed|complete)'
    set: {outcome: success}
