- raw: 'FILE_Unlink rm ines root FAIL 09 Jun 2026 14:20:01.120000 No associated roles filename /etc/motd'
  expect: {event_class: file_activity, activity: delete, event_type: FILE_Unlink, user: ines, outcome: failure, file_name: /etc/motd}
- raw: 'USER_Login      ines     OK          Tue Jun 09 14:20:01 2026 sshd'
  expect: {event_class: authentication, activity: logon, process: sshd, outcome: success}
- raw: 'FILE_Unlink failed'
  rejected: true
- raw: 'USER_Create mkuser ines root OK 09 Jun 2026 14:20:01.120000 No associated roles'
  expect: {event_class: account_change, activity: create, process: mkuser}
- raw: 'AUD_It audit ines root OK 09 Jun 2026 14:20:01.120000 No associated roles'
  expect: {event_class: event_log, activity: other, process: audit}
- raw: 'GROUP_Create mkgroup ines root OK 09 Jun 2026 14:20:01.120000 No associated roles'
  expect: {event_class: group_management, activity: create, process: mkgroup}
- raw: 'TCP_klisten inetd ines root OK 09 Jun 2026 14:20:01.120000 No associated roles'
  expect: {event_class: network_activity, activity: listen, process: inetd}
- raw: 'PROC_Execute ksh ines root OK 09 Jun 2026 14:20:01.120000 No associated roles'
  expect: {event_class: process_activity, activity: launch, process: ksh}
- raw: 'CRON_JobAdd crontab ines root OK 09 Jun 2026 14:20:01.120000 No associated roles'
  expect: {event_class: scheduled_job_activity, activity: create, process: crontab}
