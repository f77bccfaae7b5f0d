- raw: 'Jun  9 14:20:01 ftp pure-ftpd: (?@192.0.2.7) [WARNING] Authentication failed for user [a@203.0.113.66]'
  expect: {event_class: authentication, activity: logon, user: a@203.0.113.66, src_ip: 192.0.2.7, outcome: failure}
- raw: '(ines@192.0.2.7) [NOTICE] /srv/a.txt uploaded  (9 bytes, 1.00KB/sec)'
  expect: {event_class: ftp_activity, activity: put, file_path: /srv/a.txt, file_size: 9, user: ines, action: upload, file_name: /srv/a.txt}
- raw: '[WARNING] Authentication failed'
  rejected: true
- raw: 'Jun  9 14:20:01 ftp1 pure-ftpd: (?@192.0.2.7) [INFO] New connection from 192.0.2.7'
  expect: {event_class: network_activity, activity: open}
