- raw: '"VPN1","RAS",06/09/2026,14:20:01,3,,"CORP\ines",,,,,,,,,"192.0.2.1",,,,,,,,11,"Staff",16'
  expect: {user: CORP\ines, outcome: failure, observed_at: "2026-06-09T14:20:01Z",
    event_class: authentication, activity: logon, reason: 16, rule_name: Staff}
- raw: '"VPN1","DNS",06/09/2026,14:20:01'
  rejected: true
- raw: '"VPN1","RAS",06/09/2026,14:20:01,4,"ines",,,,,,,,,,,,,,,,,,,,0,,,,,,2,,310,4096,"9"'
  expect: {event_class: tunnel_activity, activity: close, user: ines, reason: 0, session_id: 9, src_bytes: 310, dst_bytes: 4096}
