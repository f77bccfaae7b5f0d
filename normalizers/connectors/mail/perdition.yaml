title: Perdition
about: Connections and logins through the IMAP and POP3 proxy.
programs: [perdition, perdition.imap4, perdition.imap4s, perdition.imaps, perdition.pop3, perdition.pop3s, perdition.managesieve]
macros:
  ENDS: '(?P<src_ip>[^ >]+)->(?P<dst_ip>[^ ]*\d)'
set: {event_type: connection, vendor: Perdition, product: Perdition, activity: application_lifecycle.other}
formats:
  - decode: text
    rules:
      - match: 'Auth: %{ENDS} (?>(?>.*?(?:authentication_id|user)=")%{REST:user}" server=)?+.* status="(?P<status>[^"]*+)"$'
        set: {event_type: authentication, action: login, activity: authentication.logon}
        map:
          outcome: {from: status, values: {ok: success}, default: failure}
          severity: {from: $outcome, values: {failure: medium}}
      - match: 'Fatal [Ee]rror reading authentication information from client %{ENDS}'
        set: {activity: network_activity.fail, outcome: failure, severity: low}
      - {match: 'Connect: ++%{ENDS}', set: {activity: network_activity.open}}
      - {match: '(?:Close|Closing session): ++%{ENDS}', set: {activity: network_activity.close}}
