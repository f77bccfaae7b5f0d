title: Dropbear
about: SSH logins, failures and disconnects.
programs: [dropbear]
macros:
  PEER: '<?(?P<src_ip>[\da-fA-F.:]+):(?P<src_port>\d++)>?'
  OWN_HEADER: '\[\d++\] %{BSDTIME:observed_at} '
set: {vendor: Dropbear, product: Dropbear, activity: ssh_activity.other, event_type: dropbear}
formats:
  - decode: text
    detect: '%{OWN_HEADER}?(?:Exit before auth|[Bb]ad (?:PAM )?password attempt for |[Ll]ogin attempt for nonexistent user|Child connection from |(?:Password|Pubkey) auth succeeded for )'
    rules:
      - match: '%{OWN_HEADER}%{REST:message}'
        continue: true
      - match: '(?i:(?P<method>password|pubkey|PAM password)) auth succeeded for ''(?P<user>[^'']*+)''.* from %{PEER}$'
        set: {event_type: authentication, action: login, activity: authentication.logon, outcome: success}
        map: {auth_method: {from: method, lower: true}}
      - match:
          - '[Bb]ad (?:PAM )?password attempt for ''%{REST:user}'' from %{PEER}$'
          - '[Ll]ogin attempt for nonexistent user(?:(?: \(?''%{REST:user}''\)?)? from %{PEER})?$'
          - '[Ee]xit before auth from %{PEER}: (?:\(user ''%{REST:user}'', \d++ fails\): )?Max auth tries reached'
          - '[Ee]xit before auth(?: \(user ''(?P<user>[^'']*+)'', \d++ fails\))?: Max auth tries reached.* from %{PEER}$'
        set: {event_type: authentication, action: login, activity: authentication.logon, outcome: failure, severity: medium}
        rules:
          - {when: '$message~[Ee]xit', set: {activity: other}}
      - match: 'Child connection from %{PEER}$'
        set: {event_type: connection, action: connect, activity: ssh_activity.open}
      - match: '[Ee]xit (?:before auth|\((?P<user>[^ )]++)\))(?: from %{PEER})?(?:: | \(user )'
        set: {event_type: connection, action: disconnect, activity: ssh_activity.close}
