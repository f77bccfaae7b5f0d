- raw: 'Echec de la connexion au portail org:lab, user:ines@LAB, ip:192.0.2.7'
  expect: {user: ines@LAB, src_ip: 192.0.2.7, outcome: failure, event_class: authentication, activity: logon, vendor: Systancia,
    product: Cleanroom}
- raw: 'ines@LAB Process start: "cmd.exe"'
  expect: {user: ines@LAB, action: Process start, message: cmd.exe, event_class: process_activity, activity: launch,
    process_path: cmd.exe}
- raw: 'Connexion perdue'
  rejected: true
