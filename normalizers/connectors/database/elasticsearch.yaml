title: Elasticsearch
about: Audit, server, deprecation and slow logs, as JSON or text, and the JVM's garbage collection log.
programs: [elasticsearch]
macros:
  WHEN: '\[(?P<observed_at>\d{4}-\d\d-\d\d[T ][\d:]{8}[,.]\d{3}(?:Z|[+-][\d:]++)?)\]'
  AUDIT: '%{WHEN} ?(?:\[\w++ ?\]\[[\w. ]++\] )?(?:\[(?P<host>[^\]]*+)\] )?\[(?P<layer>rest|transport|ip_filter)\] \[(?P<action>\w++)\]\s++'
  SERVER: '%{WHEN}\[%{LEVEL:severity} *+\]\[(?P<logger>[\w.$]++) *+\] ?'
set: {event_type: server, vendor: Elastic, product: Elasticsearch, activity: datastore_activity.other}
formats:
  - decode: json
    require: ['"event.action"', '"node.id"|"node.name"|"origin.type"']
    set: {event_type: audit}
    map:
      observed_at: [timestamp, '"@timestamp"']
      host: [node.name, host.name]
      user: [user.name, user.run_by.name, invalidate.apikeys.user.name, delete.user.name, put.user.name, change.password.user.name,
        change.enable.user.name, change.disable.user.name, create.apikey.grant.user.name, create.grant.user.name]
      src_ip: origin.address
      entity_id: request.id
      action: event.action
      url: ["{url.path}?{url.query}", url.path]
      http_method: request.method
      message: action
      target_user: [delete.user.name, put.user.name, change.password.user.name, change.enable.user.name, change.disable.user.name, user.run_as.name]
      auth_method: authentication.type
      resource: [indices, put.role.name, delete.role.name]
      query: request.body
  - decode: json
    require: [type, component, '"cluster.name"|"node.name"']
    map: {observed_at: timestamp, event_type: type, host: node.name, severity: level, message: message}
  - decode: json
    require: ['"elasticsearch.node.name"|"elasticsearch.cluster.name"|"elasticsearch.slowlog.took"']
    map: &ecs
      observed_at: '"@timestamp"'
      event_type: {from: event.dataset, values: {elasticsearch.deprecation|deprecation.elasticsearch: deprecation,
        elasticsearch.index_search_slowlog: index_search_slowlog, elasticsearch.index_indexing_slowlog: index_indexing_slowlog}}
      host: elasticsearch.node.name
      user: user.name
      severity: log.level
      message: [message, elasticsearch.slowlog.message]
  - decode: json
    require: ['"service.name"=ES_ECS']
    map: *ecs
  - pattern: '%{AUDIT}%{REST:message}'
    detect: '%{AUDIT}'
    set: {event_type: audit}
    rules:
      - match: '(?:origin_type=\[(?P<origin_type>\w++)\], )?origin_address=\[(?P<src_ip>[^\]]*+)\](?:, principal=\[(?P<user>[^\]]*+)\])?(?:.*?, uri=\[(?P<url>[^\]]*+)\])?'
  - pattern: '%{SERVER}(?:\[(?P<host>[^\]]*+)\] ?)?%{REST:message}'
    # Its loggers are abbreviated packages, or in old versions have no capitals.
    detect: '%{WHEN}\[%{LEVEL} *+\]\[(?:[a-z]\.[\w.$]++|org\.(?:elastic|open)search[\w.$]++|[a-z_.]++) *+\]'
    rules:
      - {when: 'logger~i(?:ndex)?\.\w++\.s(?:lowlog)?\.', set: {event_type: slowlog, activity: datastore_activity.query}}
      - {when: 'logger~o\.e\.d\.', set: {event_type: deprecation}}
  - pattern:
      - '%{WHEN}\[%{INT:pid}\]\[(?P<tags>gc[\w,]*+|safepoint) *+\] %{REST:message}'
      - '%{ISOTIME:observed_at}: %{NUMBER:uptime}: (?=\[(?:GC|Full GC|CMS)|Total time for which)%{REST:message}'
    set: {event_type: gc}
    map: {pid: pid}
rules:
  # A realm's refusal only accompanies an attempt, which the next realm may accept.
  - when: $action
    map:
      activity:
        from: $action
        values: {authentication_success|authentication_failed: authentication.logon, realm_authentication_failed|anonymous_access_denied: authentication.other,
          put_user: account_change.other, delete_user: account_change.delete, change_password: account_change.password_change,
          change_enable_user: account_change.enable, change_disable_user: account_change.disable,
          connection_granted|connection_denied: datastore_activity.connect}
    continue: true
  - {when: $action~\w+_(?:granted|success)$, set: {outcome: success}}
  - {when: $action~\w+_(?:denied|failed)$|tampered_request, set: {outcome: failure, severity: medium}}
