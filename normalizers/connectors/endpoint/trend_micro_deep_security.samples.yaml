- raw: 'CEF:0|Trend Micro|Deep Security Agent|20|4000000|Sample|6|dvchost=web1 act=Quarantine filePath=/tmp/x'
  expect: {event_class: detection_finding, activity: create, disposition: quarantined, event_type: anti_malware, outcome: failure, file_name: /tmp/x}
- raw: 'CEF:0|Trend Micro|Deep Security Manager|20|601|User Signed Out|3|suser=ines'
  expect: {event_class: authentication, activity: logoff, event_type: system, user: ines}
- raw: 'CEF:0|Trend Micro|Apex Central|2019|1|Alert|5|src=192.0.2.7'
  rejected: true
- raw: 'CEF:0|Trend Micro|Deep Security Manager|20|160|Authentication Failed|6|src=192.0.2.7 suser=ines'
  expect: {event_class: authentication, activity: logon, outcome: failure}
- raw: 'CEF:0|Trend Micro|Deep Security Agent|20|2000001|Watch /etc|6|act=deleted filePath=/etc/motd'
  expect: {event_class: file_activity, activity: delete, rule_name: Watch /etc}
