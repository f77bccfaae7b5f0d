- raw: 'FILE_Unlink rm ines root FAIL 09 Jun 2026 14:20:01.120000 No associated roles filename /etc/motd'
  expect: {event_class: file_activity, activity: delete, event_type: FILE_Unlink, user: ines, outcome: failure, file_name: /etc/motd}
- raw: 'USER_Login      ines     OK          Tue Jun 09 14:20:01 2026 sshd'
  expect: {event_class: authentication, activity: logon, process: sshd, outcome: success}
- raw: 'FILE_Unlink failed'
  rejected: true
