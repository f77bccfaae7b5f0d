- raw: '{"eventid":"cowrie.login.failed","username":"root","src_ip":"192.0.2.7","session":"ab12","timestamp":"2026-06-09T14:20:01Z"}'
  expect: {user: root, action: login, outcome: failure, event_class: authentication, activity: logon, vendor: Cowrie,
    product: Cowrie, session_id: ab12}
- raw: '2026-06-09T14:20:01+0000 [HoneyPotSSHTransport,3,192.0.2.7] login attempt [b''root''/b''x] succeeded''] failed'
  expect: {user: root, src_ip: 192.0.2.7, outcome: failure, event_class: authentication, activity: logon}
- raw: '{"eventid":"4625","session":"1"}'
  rejected: true
