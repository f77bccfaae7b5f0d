title: Broadcom SiteMinder
about: Authentication, authorization and validation decisions in the policy server's access log.
set: {vendor: Broadcom, product: SiteMinder}
formats:
  - pattern: >-
      (?P<event_type>(?:Auth|Az|Validate|Admin|Management|Assertion|Visit)[A-Za-z]*+) (?P<host>[^ ]++) \[(?P<observed_at>%{CLFTIME})\]
      "(?P<src_ip>[^ "]*+) ?(?P<account>[^"]*+)"(?: ++"(?P<agent>[^ "]*+) ?(?P<http_method>[^ "]*+) ?(?P<url>[^"]*+)"?)? *+%{REST:message}
    detect: '(?:Auth|Az|Validate|Admin)[A-Za-z]++ [^ ]++ \[%{CLFTIME}\] "'
    map:
      action: $event_type
      activity:
        from: $event_type
        values:
          AuthAccept|AuthReject|AuthAttempt|AdminLogin|AdminReject: authentication.logon
          AuthLogout|AdminLogout: authentication.logoff
          AuthChallenge: authentication.preauth
        default: authentication.other
    rules:
      - {from: account, match: '(?:(?i:uid|cn)=)?(?P<user>[^,]++)', continue: true}
      - {when: '$event_type~\w+(?:Accept|Login|Logout)', set: {outcome: success}}
      - {when: '$event_type~\w+(?:Reject|Attempt)', set: {outcome: failure}}
rules:
  - {when: '$event_type~Az|Visit', use: http_method}
