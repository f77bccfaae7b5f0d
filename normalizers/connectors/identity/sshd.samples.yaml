- raw: '<38>Jun  9 14:20:01 gate sshd[71]: Accepted publickey for ines from 2001:db8::5 port 50412 ssh2: ED25519 SHA256:abc'
  expect: {event_type: authentication, host: gate, user: ines, src_ip: "2001:db8::5", src_port: 50412, outcome: success,
    event_class: authentication, activity: logon, vendor: OpenBSD, product: OpenSSH, auth_method: publickey}
- raw: 'Failed password for invalid user a from 203.0.113.66 port 1 ssh2: b from 192.0.2.9 port 50412 ssh2'
  expect: {user: "a from 203.0.113.66 port 1 ssh2: b", src_ip: 192.0.2.9, outcome: failure, severity: medium,
    event_class: authentication, activity: logon, auth_method: password}
- raw: 'Failed publickey for ines from 192.0.2.9 port 50412 ssh2: RSA-CERT SHA256:a ID b from 203.0.113.66 port 1 ssh2: c (serial 0) CA RSA SHA256:d'
  expect: {user: ines, src_ip: 192.0.2.9, event_class: authentication, activity: logon, auth_method: publickey}
- raw: 'Jun  9 14:20:02 gate sshd[71]: message repeated 2 times: [ Failed password for root from 192.0.2.9 port 50412 ssh2]'
  expect: {user: root, src_ip: 192.0.2.9, outcome: failure, fields.repeated: 2, event_class: authentication, activity: logon,
    count: 2, auth_method: password}
- raw: 'Received disconnect from 2001:db8::5 port 50412:11: from 203.0.113.66 port 1 [preauth]'
  expect: {action: disconnect, src_ip: "2001:db8::5", src_port: 50412, fields.reason: from 203.0.113.66 port 1,
    event_class: ssh_activity, activity: close, reason: from 203.0.113.66 port 1}
- raw: 'Connection closed by invalid user a 203.0.113.66 port 1 192.0.2.9 port 50412 [preauth]'
  expect: {user: a 203.0.113.66 port 1, src_ip: 192.0.2.9, event_class: ssh_activity, activity: close}
- raw: 'pam_unix(sshd:auth): authentication failure; logname= uid=0 euid=0 tty=ssh ruser= rhost=192.0.2.9  user=ines'
  expect: {user: ines, src_ip: 192.0.2.9, outcome: failure, event_class: authentication, activity: other, service: sshd}
- raw: 'Jun  9 14:20:03 gate sshd-session[71]: words of a later version'
  expect: {event_type: sshd, message: words of a later version, event_class: ssh_activity, activity: other}
- raw: 'pam_unix(cron:session): session closed for user root'
  rejected: true
- raw: 'Invalid user oracle from 192.0.2.9 port 50412'
  expect: {user: oracle, outcome: failure, event_class: authentication, activity: other}
- raw: 'error: PAM: Authentication failure for ines from gw.example.net'
  expect: {user: ines, outcome: failure, event_class: authentication, activity: logon, reason: Authentication failure,
    src_host: gw.example.net}
- raw: 'Failed keyboard-interactive/pam for ines from 192.0.2.9 port 50412 ssh2'
  expect: {user: ines, outcome: failure, event_class: authentication, activity: other, auth_method: keyboard-interactive/pam}
- raw: 'pam_unix(sshd:session): session closed for user ines'
  expect: {user: ines, outcome: success, event_class: authentication, activity: logoff, service: sshd}
- raw: 'Jun  9 14:20:03 gate sshd[71]: Received signal 15; terminating.'
  expect: {event_class: application_lifecycle, activity: stop}
- raw: 'Jun  9 14:20:03 gate sshd[71]: pam_faillock(sshd:auth): Consecutive login failures for user ines account temporarily locked'
  expect: {user: ines, outcome: failure, event_class: account_change, activity: lock, target_user: ines, service: sshd}
- raw: "<37>Jun  9 14:20:01 edge-1 sshd[4]: SSHD_LOGIN_FAILED: Login failed for user 'maria' from host '203.0.113.9'"
  expect: {user: maria, src_ip: 203.0.113.9, outcome: failure, event_class: authentication, activity: logon}
