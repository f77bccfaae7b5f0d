about: An audit record's activity, from a verb anywhere in `action`, as in `user.create`, `RULE_DELETED` or `PolicyUpdated`.
macros:
  BEFORE_VERB: '(?:.*(?:[^A-Za-z]|[a-z](?=[A-Z])))?'
  AFTER_VERB: '(?:(?<=[a-z])(?![a-z])|(?![A-Za-z]))'
rules:
  - when: $event_class  # already known
  - {when: '$action~%{BEFORE_VERB}(?i:deleted?|deletion|removed?|destroy|purged?)%{AFTER_VERB}', set: {activity: entity_management.delete}}
  - {when: '$action~%{BEFORE_VERB}(?i:created?|creation|add|added|new|insert)%{AFTER_VERB}', set: {activity: entity_management.create}}
  - {when: '$action~%{BEFORE_VERB}(?i:updated?|modify|modified|changed?|edit|edited|set|renamed?)%{AFTER_VERB}', set: {activity: entity_management.update}}
  - {when: '$action~%{BEFORE_VERB}(?i:disabled?|deactivated?)%{AFTER_VERB}', set: {activity: entity_management.disable}}
  - {when: '$action~%{BEFORE_VERB}(?i:enabled?|activated?)%{AFTER_VERB}', set: {activity: entity_management.enable}}
  - {when: '$action~%{BEFORE_VERB}(?i:read|get|list|listed|view|viewed|accessed|search)%{AFTER_VERB}', set: {activity: entity_management.read}}
  - set: {activity: entity_management.other}
