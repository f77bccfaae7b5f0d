about: >-
  An API call's activity, from the verb in `action`: its first word (`ListBuckets`), or that of its last part
  (`storage.buckets.list`, `Microsoft.Compute/disks/write`).
macros:
  VERB_START: '(?:.*[./:])?(?i:batch_?|admin(?=[A-Z]))?'
  VERB_END: '(?![a-z])[^./:]*+$'
rules:
  - when: $event_class  # already known
  - when: '$action~%{VERB_START}(?i:get|list|describe|read|head|lookup|search|query|scan|select|view|viewed|watch|download|export|aggregatedlist)%{VERB_END}'
    set: {activity: api_activity.read}
  - when: '$action~%{VERB_START}(?i:created?|insert|run|add|added|register|allocate|import|upload|copy|generate)%{VERB_END}'
    set: {activity: api_activity.create}
  - when: '$action~%{VERB_START}(?i:deleted?|removed?|destroy|terminate|deregister|purge|release|deletecollection)%{VERB_END}'
    set: {activity: api_activity.delete}
  - when: >-
      $action~%{VERB_START}(?i:updated?|modify|put|patch|set|write|edit|edited|changed?|replace|renamed?|attach|detach|associate|disassociate|enabled?|disabled?|authorize|revoke|start|stop|tag|untag)%{VERB_END}
    set: {activity: api_activity.update}
  - set: {activity: api_activity.other}
