about: What a database does with the SQL in `query`, by its first words. Changes to accounts and rights have their own classes.
macros:
  SQL_ACCOUNT: '(?:\\?[''"`\[](?P<$target_user>[^''"`\]]*[^\\''"`\]])\\?[''"`\]]|(?P<$target_user>[^\s\\''"`@;,]++))(?:@\\?[''"`]?(?P<$target_user_domain>[^\s\\''"`;,]++))?'
rules:
  - from: $query
    match: '\s*+(?i:select|show|with|explain|describe)\b'
    set: {activity: datastore_activity.query}
  - {from: $query, match: '\s*+(?i:insert|replace|copy|load|put)\b', set: {activity: datastore_activity.write}}
  - {from: $query, match: '\s*+(?i:create\s++(?:or replace )?(?:user|login|role)\s++(?:if not exists\s++)?)%{SQL_ACCOUNT}', set: {activity: account_change.create}}
  - {from: $query, match: '\s*+(?i:drop\s++(?:user|login|role)\s++(?:if exists\s++)?)%{SQL_ACCOUNT}', set: {activity: account_change.delete}}
  - from: $query
    match: '\s*+(?i:(?:alter\s++(?:user|login|role)|set password for)\s++(?:if exists\s++)?)%{SQL_ACCOUNT}'
    set: {activity: account_change.other}
    rules:
      - {from: $query, match: '.*?\b(?i:password\s*+[=''<*]|password for|identified (?:by|with))', set: {activity: account_change.password_change}}
  - {from: $query, match: '\s*+(?i:grant\s.*?\sto\s++(?:(?:user|role)\s++)?)%{SQL_ACCOUNT}', set: {activity: user_access.assign_privileges}}
  - {from: $query, match: '\s*+(?i:revoke\s.*?\sfrom\s++(?:(?:user|role)\s++)?)%{SQL_ACCOUNT}', set: {activity: user_access.revoke_privileges}}
  - {from: $query, match: '\s*+(?i:update|alter|merge|rename)\b', set: {activity: datastore_activity.update}}
  - {from: $query, match: '\s*+(?i:delete|drop|truncate)\b', set: {activity: datastore_activity.delete}}
  - {from: $query, match: '\s*+(?i:create)\b', set: {activity: datastore_activity.create}}
