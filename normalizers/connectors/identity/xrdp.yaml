title: xrdp
about: Connections, logins and sessions of the RDP server and its session manager.
programs: [xrdp, xrdp-sesman, xrdp-sesexec, xrdp-chansrv]
set: {vendor: neutrinolabs, product: xrdp, activity: application_lifecycle.other, event_type: rdp}
formats:
  - pattern: '(?:\[(?P<observed_at>\d{8}-%{CLOCK}|%{ISOTIME})\] )?(?:\(\d++\)\(-?\d++\))?\[(?P<severity>INFO|WARN|ERROR|DEBUG|CORE|TRACE) ?\] %{REST:message}'
    detect: ['\[\d{8}-%{CLOCK}\] \[[A-Z ]{5}\] ', '\[%{ISOTIME}\] \[[A-Z ]{5}\] (?:AUTHFAIL: |xrdp_|\+\+ )']
  - decode: text
    rules:
      - {when: '$syslog.program~xrdp', use: pam}
rules:
  - match: ['AUTHFAIL: user=%{REST:user} ip=(?P<src_ip>[^ ]*+) time=(?P<observed_at>\d++)$', 'Username or password error for user: %{REST:user}', 'login failed for (?:display|user)']
    use: login_failure
    rules:
      # xrdp repeats what its session manager has logged.
      - {when: '$message~login failed', set: {activity: other}}
  - match: '\+\+ (?:created|reconnected) session(?: \(access granted\))?: username (?P<user>[^,]*+),.* ip (?P<src_ip>[^ ,]+?)(?::%{INT:src_port})?(?: - socket: \d++)?$'
    use: login_success
  - {match: '\+\+ terminated session: ++username (?P<user>[^,]*+)', use: logout}
  - match: '(?:Socket \d++: AF_INET6? |A )connection received from:? (?P<src_ip>[^ ]++) port %{INT:src_port}'
    set: {event_type: connection, action: connect, activity: rdp_activity.connect_request}
