- raw: '20260609 14:20:01,db1,ines,192.0.2.7,9,0,FAILED_CONNECT,,,1045'
  expect: {event_class: authentication, activity: logon, session_id: 9, event_type: authentication, user: ines, src_ip: 192.0.2.7, outcome: failure, observed_at: "2026-06-09T14:20:01Z"}
- raw: '20260609 14:20:01,db1,ines,192.0.2.7,9,4,QUERY,shop,''select 1,1045'',0'
  expect: {event_class: datastore_activity, activity: query, database: shop, query: "select 1,1045", message: "select 1,1045", outcome: success}
- raw: 'Jun  9 14:20:01 db1 mariadbd[9]: 2026-06-09  4:20:01 9 [Warning] Access denied for user ''ines''@''192.0.2.7'' (using password: YES)'
  expect: {user: ines, outcome: failure, observed_at: "2026-06-09T04:20:01Z"}
- raw: '20260609 14:20:01,db1,ok'
  rejected: true
