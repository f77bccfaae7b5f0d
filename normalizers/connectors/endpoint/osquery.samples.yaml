- raw: '{"name":"sockets","hostIdentifier":"pc1","unixTime":1781014801,"action":"added","columns":{"remote_address":"192.0.2.9","remote_port":"443","protocol":"6"}}'
  expect: {event_class: network_connection_query, activity: query, event_type: sockets, host: pc1, dst_ip: 192.0.2.9, protocol: tcp}
- raw: '{"hostIdentifier":"pc1","unixTime":"1781014801","severity":"1","message":"Query is slow"}'
  expect: {event_class: application_lifecycle, activity: other, event_type: status, severity: medium}
- raw: '{"name":"sockets","host":"pc1"}'
  rejected: true
- raw: '{"hostIdentifier":"till","name":"procs","unixTime":1781014801,"columns":{"pid":"9","path":"/bin/id","cmdline":"id -u"}}'
  expect: {event_class: process_query, pid: 9, process_path: /bin/id}
