- raw: '1781014801.120 9 192.0.2.7 TCP_DENIED/403 0 GET http://example.com/ "CORP\ines@AD" NONE/- - BLOCK_WEBCAT_12-Staff-Id-NONE-NONE-NONE-NONE <IW_gamb,1.0,-> -'
  expect: {user: CORP\ines@AD, action: BLOCK_WEBCAT, domain: example.com, outcome: failure,
    event_class: http_activity, activity: get, disposition: blocked, dst_bytes: 0, rule_name: Staff-Id-NONE-NONE-NONE-NONE}
- raw: '1781014801.120 9 192.0.2.7 TCP_MISS/200 9 GET http://example.com/ - HIER_NONE/- text/html'
  rejected: true
