title: UW IMAP
about: Logins, failed logins and logouts from imapd and ipop3d.
programs: [ipop3d, ipop2d]
macros:
  CLIENT: 'host=(?:(?P<client_name>[^ \[]++) )?\[(?P<src_ip>[^\]]++)\]'
  REFUSAL: 'Login (?:failed|excessive login failures|disabled)|AUTHENTICATE [^ ]++ failure'
set: {event_type: imap, vendor: University of Washington, product: UW IMAP, activity: application_lifecycle.other}
formats:
  - decode: text
    detect: '(?:%{REFUSAL}|Login|Authenticated|Auth|Logout|Autologout) (?:user=.* )?host=[^\[]*+\[|(?:imap|pop3)s? (?:SSL )?service init from '
    rules:
      - match: '%{REFUSAL} (?:(?>user=%{DATA:user} auth=).* )?%{CLIENT}$'
        use: login_failure
      - match: '(?:Login|Authenticated|Auth) user=(?P<user>[^ ]++) %{CLIENT}'
        use: login_success
      - match: '(?:Logout|Autologout|Killed \(lost mailbox lock\)) user=(?P<user>[^ ]++) %{CLIENT}'
        set: {event_type: session, action: logout, activity: authentication.logoff}
      - match: ['(?:imap|pop3)s? (?:SSL )?service init from %{IP:src_ip}', '[A-Z].* user=(?P<user>[^ ]++) %{CLIENT}$']
        set: {event_type: connection, activity: network_activity.other}
