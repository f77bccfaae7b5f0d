- raw: 'Jun  9 14:20:01 ftp wu-ftpd[71]: failed login from a.example.com [192.0.2.7]'
  expect: {event_class: authentication, activity: logon, src_ip: 192.0.2.7, outcome: failure}
- raw: 'Tue Jun  9 14:20:01 2026 1 192.0.2.7 9 /pub/a.txt b _ o r ines ftp 0 * c'
  expect: {event_class: ftp_activity, activity: get, file_path: /pub/a.txt, file_size: 9, user: ines, action: download, file_name: /pub/a.txt}
- raw: 'login from somewhere'
  rejected: true
- raw: 'Jun  9 14:20:01 ftp1 ftpd[9]: connection from 192.0.2.7 (pc.example.org)'
  expect: {event_class: network_activity, activity: open, src_ip: 192.0.2.7}
- raw: 'Jun  9 14:20:01 ftp1 wu-ftpd[9]: ANONYMOUS FTP LOGIN FROM 192.0.2.7, guest@example.org'
  expect: {event_class: authentication, activity: logon, src_ip: 192.0.2.7, user: anonymous}
