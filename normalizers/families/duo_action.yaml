about: What the actions of Duo's administrator and activity logs mean.
map:
  activity:
    from: $action
    values:
      admin_login|admin_login_error|admin_2fa_error: authentication.logon
      admin_logout: authentication.logoff
      user_create|admin_create: account_change.create
      user_delete|admin_delete|user_pending_delete: account_change.delete
      user_restore|admin_self_activate: account_change.enable
      user_update|admin_update|bypass_create|bypass_delete|activation_begin: account_change.other
      admin_lockout: account_change.lock
      admin_reset_password: account_change.password_reset
      activation_set_password: account_change.password_change
      phone_associate|webauthncredential_create|o2fa_user_provisioned|o2fa_user_reenrolled: account_change.mfa_factor_enable
      phone_disassociate|webauthncredential_delete|o2fa_user_deprovisioned: account_change.mfa_factor_disable
      group_create: group_management.create
      group_delete: group_management.delete
      group_update: group_management.other
rules:
  - {when: $event_class=account_change, map: {target_user: $resource}}
  - {when: $event_class=group_management, map: {group: $resource}}
  - use: change_verb
