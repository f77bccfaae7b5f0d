- raw: 'CEF:0|FORCEPOINT|Firewall|7.1|70019|Connection_Discarded|0|src=203.0.113.5 dpt=22 proto=6 act=Discard'
  expect: {event_type: Connection_Discarded, outcome: failure,
    event_class: network_activity, activity: refuse, event_code: 70019, disposition: dropped}
- raw: "LEEF:1.0|Forcepoint|Firewall|7.1|Connection_Allowed|src=192.0.2.7\tsender=fw1\taction=Allow"
  expect: {host: fw1, outcome: success,
    event_class: network_activity, activity: traffic, event_code: Connection_Allowed, disposition: allowed}
- raw: 'CEF:0|Forcepoint|Email Security|8.5|Message|Message|5|src=203.0.113.5'
  rejected: true
- raw: 'CEF:0|Forcepoint|Firewall|7.1|261600|HTTP_CSU-Probe|7|deviceFacility=Inspection act=Terminate src=203.0.113.9 dst=192.0.2.80'
  expect: {event_class: detection_finding, activity: create, outcome: failure, src_ip: 203.0.113.9, event_code: 261600, disposition: blocked,
    finding_title: HTTP_CSU-Probe}
- raw: 'CEF:0|Forcepoint|Firewall|7.1|500|Command|0|msg=HISTORY: PID\=412 UID\=0 USER\=root uptime'
  expect: {event_class: process_activity, activity: launch, event_code: 500, pid: 412, command_line: uptime}
- raw: 'CEF:0|Forcepoint|Firewall|7.1|501|System_Policy-Loaded|0|msg=Policy loaded'
  expect: {event_class: application_lifecycle, activity: other, event_code: 501}
