title: Dell PowerStore
about: Audit events and alerts.
set: {vendor: Dell, product: PowerStore, activity: application_lifecycle.other}
formats:
  - pattern: '(?:\[%{INT:pid}\]: )?(?P<observed_at>%{ISOTIME}) (?P<host>[^ ]++) (?P<cluster>[^ ]++) (?P<origin>[^ ]++) (?P<event_type>\w++) \[(?P<log>PowerStore_\w++@\d++) (?P<body>(?:"[^"]*+"|[^\]"])*+)\] ?%{REST:message}'
    decode: kv
    contains: [' [PowerStore_']
    map: {user: user, src_ip: client_ip, entity_id: [resource_name, resource_type], action: [event_name, action], outcome: status}
    rules:
      - map:
          resource: resource_name
          resource_type: resource_type
          activity:
            from: $event_type
            values: {Authentication: authentication.other, Logout: authentication.logoff, Config: entity_management.other}
        continue: true
      - {when: $event_type=Authentication, match: '.*\b(?:logged in|[Ll]og ?in|[Aa]uthentication failed)', set: {activity: authentication.logon}, continue: true}
      - when: $event_type=Config
        map: {activity: {from: action, values: {create: entity_management.create, modify: entity_management.update, delete: entity_management.delete}}}
        continue: true
      - {when: $action=None|not applicable, map: {action: $event_type}}
rules:
  - map: {pid: pid}
