- raw: 'Jun  9 2026 14:20:01 fw1 %%01POLICY/6/POLICYDENY(l):vsys=public, protocol=6, source-ip=203.0.113.5, destination-port=22, rule-name=default.'
  expect: {src_ip: 203.0.113.5, protocol: tcp, outcome: failure,
    event_class: network_activity, activity: refuse, event_code: POLICYDENY, disposition: blocked, rule_name: default}
- raw: 'fw1 %%POLICY denied'
  rejected: true
- raw: 'fw1 %%01IPS/4/DETECT(l)[1]:An intrusion was detected. (SrcIp=203.0.113.9, DstIp=192.0.2.80, SignName="Path traversal", Action=Block)'
  expect: {event_class: detection_finding, activity: create, outcome: failure, src_ip: 203.0.113.9, event_code: DETECT, disposition: blocked,
    finding_title: Path traversal}
- raw: 'fw1 %%01SHELL/4/LOGINFAILED(s)[2]:Failed to login. (Ip=203.0.113.9, UserName=bo, Times=1)'
  expect: {event_class: authentication, activity: logon, outcome: failure, user: bo, src_ip: 203.0.113.9, event_code: LOGINFAILED}
- raw: 'fw1 %%01SHELL/5/CMDRECORD(s)[3]:Recorded command information. (Ip=192.0.2.7, User=ines, Command="save")'
  expect: {event_class: api_activity, activity: other, user: ines, src_ip: 192.0.2.7, event_code: CMDRECORD, command_line: save}
