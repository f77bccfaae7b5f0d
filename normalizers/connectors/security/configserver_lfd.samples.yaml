- raw: 'Jun  9 14:20:01 web lfd[71]: (ftpd) Failed FTP login from 192.0.2.7 (XX/Nowhere/-): 10 in the last 3600 secs - *Blocked in csf* [LF_FTPD]'
  expect: {src_ip: 192.0.2.7, action: block, fields.trigger: LF_FTPD, event_class: network_remediation_activity, activity: isolate,
    vendor: ConfigServer, product: lfd, disposition: blocked, service: ftpd, rule_name: LF_FTPD}
- raw: 'Jun  9 14:20:01 web lfd[71]: *SSH login* from 192.0.2.7 into the ines account using password authentication'
  expect: {user: ines, outcome: success, event_class: authentication, activity: logon}
- raw: 'Failed FTP login from 192.0.2.7'
  rejected: true
- raw: 'Jun  9 14:20:01 gw lfd[71]: Daemon started'
  expect: {event_class: application_lifecycle, activity: other}
- raw: 'Jun  9 14:20:01 gw lfd[71]: *Suspicious Process* PID:41 User:ines'
  expect: {user: ines, event_class: detection_finding, activity: create, finding_title: Suspicious Process}
