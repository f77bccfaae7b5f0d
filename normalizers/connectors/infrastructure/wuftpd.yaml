title: WU-FTPD
about: Logins and the transfer log.
programs: [wu-ftpd, wuftpd]
macros:
  PEER: '(?:(?P<client_name>[^ ]++) \[(?P<src_ip>[^\]]++)\]|%{IP:src_ip}(?=[ ,]|$)(?: \((?P<client_name>[^ )]*+)\))?)'
set: {event_type: ftp, vendor: WU-FTPD, product: WU-FTPD, activity: ftp_activity.other}
formats:
  - use: xferlog
    detect: '%{CTIME} \d++ [^ ]++ \d++ /'
    priority: -3
  - decode: text
    detect: ['(?:ANONYMOUS )?FTP LOGIN (?:FROM|FAILED|REFUSED) ', 'connection from %{IP} \(']
    rules:
      - {match: 'repeated login failures from %{PEER}(?:, %{REST:user})?', use: login_failure, set: {activity: authentication.other}}
      - match: '(?:failed login from|FTP LOGIN (?:REFUSED|FAILED) (?:\([^)]*+\) )?(?:FROM|for)) %{PEER}(?:, %{REST:user})?'
        use: login_failure
      # What follows an anonymous client's address is the password that it gave.
      - {match: 'ANONYMOUS FTP LOGIN FROM %{PEER}', use: login_success, set: {user: anonymous}}
      - {match: 'FTP LOGIN FROM %{PEER}(?:(?:,| as) %{REST:user})?', use: login_success}
      - {when: '$syslog.program~(?:wu-?|in\.)?ftpd', match: 'connection from %{PEER}', set: {event_type: session, action: connect, activity: network_activity.open}}
      - {when: '$syslog.program~(?:wu-?)?ftpd', use: pam_accompanying}
      - {when: '$message~pam_\w++\(wu-?ftpd', use: pam_accompanying}
