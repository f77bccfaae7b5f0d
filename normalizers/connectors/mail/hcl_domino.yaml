title: HCL Domino
about: The console log, with SMTP connections and failed internet logins.
dates: locale
macros:
  START: '(?:\[(?P<thread>[\dA-F:-]++)\] )?(?P<observed_at>\d[\d./-]{7,9} \d\d:\d\d:\d\d(?:[.,]\d++)?(?: [AP]M)?) {2,3}+'
  TASK: 'SMTP Server|Router|HTTP Server|IMAP Server|POP3 Server|LDAP Server|(?i:n?(?:smtp|http|imap|pop3|ldap))'
set: {event_type: console, vendor: HCL, product: Domino, activity: application_lifecycle.other}
formats:
  - pattern: '%{START}(?:%{TASK:process}(?::| \[(?P<session>[^\]]++)\]) |(?=[A-Z][a-z]))%{REST:message}'
    detect: '%{START}%{TASK}(?::| \[)'
    rules:
      - match:
          - 'Authentication failed for user %{REST:user} ; connecting host \[?(?P<src_ip>[^ \]]++)\]?$'
          - '%{REST:user} \[?%{IP:src_ip}\]? authentication failure using internet password'
        use: login_failure
      - match: 'Authentication succeeded for user %{REST:user} ; connecting host \[?(?P<src_ip>[^ \]]++)\]?$'
        use: login_success
      - match: 'Connection from [^ \[]*+ ?\[?%{IP:src_ip}\]? rejected'
        set: {event_type: connection, action: reject, activity: network_activity.refuse, disposition: rejected, outcome: failure, severity: low}
      - match: '(?:[^ ]++ \()?%{IP:src_ip}\)? (?P<action>connect|disconnect)ed'
        set: {event_type: connection}
        map: {activity: {from: $action, values: {connect: network_activity.open, disconnect: network_activity.close}}}
