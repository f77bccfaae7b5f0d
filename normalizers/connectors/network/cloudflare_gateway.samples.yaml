- raw: '{"Datetime":"2026-03-02T10:00:00Z","ResolverDecision":"blockedByCategory","Email":"ines@example.com","SrcIP":"192.0.2.7","QueryName":"bad.example.com"}'
  expect:
    observed_at: '2026-03-02T10:00:00Z'
    event_type: dns
    user: ines@example.com
    domain: bad.example.com
    outcome: failure
    event_class: dns_activity
    activity: traffic
    disposition: blocked
    user_email: 'ines@example.com'
- raw: '{"Datetime":"2026-03-02T10:00:00Z","HTTPHost":"www.example.com","Action":"allow","SourceIP":"192.0.2.7","HTTPMethod":"GET"}'
  expect: {event_type: http_request, outcome: success,
    event_class: http_activity, activity: get, disposition: allowed}
- raw: '{"Datetime":"2026-03-02T10:00:00Z","Email":"ines@example.com"}'
  rejected: true
- raw: '{"Datetime":"2026-06-09T14:20:01Z","SessionID":"9","AccountID":"a1","Action":"block","SourceIP":"192.0.2.7","SNI":"games.example.net","PolicyName":"No games"}'
  expect: {event_class: network_activity, activity: refuse, outcome: failure, src_ip: 192.0.2.7, domain: games.example.net, disposition: blocked,
    session_id: 9, rule_name: No games, tls_server_name: games.example.net, cloud_account: a1}
