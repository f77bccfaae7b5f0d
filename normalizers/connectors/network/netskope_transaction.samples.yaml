- raw: '2026-03-02 10:00:00 5 1 2 3 192.0.2.7 198.51.100.9 "ines@example.com" GET https - "x 200" - 403 - www.example.com www.example.com /a 443 - 0 Client - http_transaction'
  expect:
    observed_at: '2026-03-02T10:00:00Z'
    user: ines@example.com
    src_ip: '192.0.2.7'
    http_status: 403
    outcome: failure
    event_class: http_activity
    activity: get
    user_email: 'ines@example.com'
    session_id: 0
    src_bytes: 1
    dst_bytes: 2
    user_agent: x 200
- raw: '2026-03-02,10:00:00,5,1,2,3,192.0.2.7,198.51.100.9,ines,GET,https,-,-,-,200,-,example.com,example.com,/,443,-,0,Client,-,http_transaction'
  expect: {dst_ip: '198.51.100.9', domain: example.com,
    event_class: http_activity, activity: get, session_id: 0, src_bytes: 1, dst_bytes: 2}
- raw: '2026-03-02 10:00:00 192.0.2.7 GET / 200'
  rejected: true
