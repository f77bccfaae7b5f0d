about: What Entra ID's audit activities mean. Microsoft 365 logs the same ones with a full stop at the end.
map:
  activity:
    from: $action
    values:
      Add user|Add user.|Invite external user|Invite external user.: account_change.create
      Add service principal|Add service principal.: account_change.create
      Delete user|Delete user.|Hard Delete user|Hard Delete user.: account_change.delete
      Remove service principal|Remove service principal.: account_change.delete
      Enable account|Enable account.|Restore user|Restore user.: account_change.enable
      Disable account|Disable account.: account_change.disable
      Change user password|Change user password.|Change password (self-service)|Change password (self-service).: account_change.password_change
      Reset user password|Reset user password.|Reset password (by admin)|Reset password (by admin).: account_change.password_reset
      Reset password (self-service)|Reset password (self-service).: account_change.password_reset
      Update user|Update user.|Change user license|Change user license.|Set force change user password|Set force change user password.: account_change.other
      Add service principal credentials|Add service principal credentials.: account_change.other
      Update StsRefreshTokenValidFrom Timestamp|Update StsRefreshTokenValidFrom Timestamp.: account_change.other
      User registered security info|User registered security info.|Admin registered security info|Admin registered security info.: account_change.mfa_factor_enable
      Enable Strong Authentication|Enable Strong Authentication.: account_change.mfa_factor_enable
      User deleted security info|User deleted security info.|Admin deleted security info|Admin deleted security info.: account_change.mfa_factor_disable
      Disable Strong Authentication|Disable Strong Authentication.: account_change.mfa_factor_disable
      Add group|Add group.: group_management.create
      Delete group|Delete group.|Hard Delete group|Hard Delete group.: group_management.delete
      Update group|Update group.: group_management.other
      Add member to group|Add member to group.|Add owner to group|Add owner to group.: group_management.add_user
      Remove member from group|Remove member from group.|Remove owner from group|Remove owner from group.: group_management.remove_user
      Add member to role|Add member to role.|Add eligible member to role|Add eligible member to role.: user_access.assign_privileges
      Add app role assignment grant to user|Add app role assignment grant to user.: user_access.assign_privileges
      Add member to role completed (PIM activation)|Add member to role completed (PIM activation).: user_access.assign_privileges
      Remove member from role|Remove member from role.|Remove eligible member from role|Remove eligible member from role.: user_access.revoke_privileges
      Remove app role assignment from user|Remove app role assignment from user.: user_access.revoke_privileges
rules:
  - use: change_verb
