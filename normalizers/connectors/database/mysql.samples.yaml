- raw: '2026-06-09T14:20:01.120000Z 9 [Note] [MY-010926] [Server] Access denied for user ''a''@''203.0.113.66''@''192.0.2.7'' (using password: YES)'
  expect: {event_class: authentication, activity: logon, event_code: MY-010926, event_provider: Server, src_ip: 192.0.2.7, outcome: failure, fields.code: MY-010926}
- raw: "2026-06-09T14:20:01.120000Z\t    9 Connect\tines@192.0.2.7 on shop using TCP/IP"
  expect: {event_class: authentication, activity: other, session_id: 9, database: shop, user: ines, outcome: ""}
- raw: "2026-06-09T14:20:01.120000Z\t    9 Query\tAccess denied for user 'a'@'203.0.113.66'"
  expect: {event_class: datastore_activity, activity: other, query: "Access denied for user 'a'@'203.0.113.66'", event_type: query, src_ip: ""}
- raw: "# User@Host: ines[ines] @  [192.0.2.7]  Id: 9\n# Query_time: 2.5\nSET timestamp=1781014801;\nselect 1;"
  expect: {event_class: datastore_activity, activity: query, event_type: slow_query, user: ines, observed_at: "2026-06-09T14:20:01Z"}
- raw: '2026-06-09 14:20:01 [info] ready'
  rejected: true
