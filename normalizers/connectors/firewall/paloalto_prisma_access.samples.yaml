- raw: '{"LogType":"TRAFFIC","DeviceSN":"no-serial","TimeGenerated":"2026-06-09T14:20:01Z","SourceAddress":"192.0.2.7","Action":"allow"}'
  expect: {src_ip: 192.0.2.7, outcome: success,
    event_class: network_activity, activity: traffic, disposition: allowed}
  detected: false
- raw: 'CEF:0|Palo Alto Networks|LF|2.0|TRAFFIC|end|3|src=192.0.2.7 suser=corp\\ines act=deny'
  expect: {user: ines, outcome: failure,
    event_class: network_activity, activity: refuse, event_code: TRAFFIC, disposition: blocked, user_domain: corp}
  detected: false
- raw: 'CEF:0|Palo Alto Networks|Cortex XDR|3|a|b|3|src=192.0.2.7'
  rejected: true
