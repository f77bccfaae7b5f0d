title: Apache ActiveMQ
about: The broker log and the audit log.
programs: [activemq]
macros:
  START: '(?:%{ISOTIME:observed_at} \| )? ?%{LEVEL:severity} *+\| '
set: {event_type: broker, vendor: Apache, product: ActiveMQ, activity: application_lifecycle.other}
formats:
  - pattern: '%{START}(?=[^ ]++ (?:requested|called) )%{REST:message} \| (?P<thread>[^|]++)'
    detect: '%{START}[^ ]++ (?:requested /|called org\.)'
    set: {event_type: audit, activity: api_activity.other}
    rules:
      - match: '(?P<user>[^ ]++) requested (?P<url>[^ ]++)(?:.* from ++%{IP:src_ip}\s*+$)?'
        set: {action: request}
      - match: '(?P<user>[^ ]++) called (?P<action>[\w.$]++)'
  - pattern: '%{ISOTIME:observed_at} \| %{LEVEL:severity} *+\| %{REST:message} \| (?P<logger>[\w.$/]++) \| (?P<thread>[^|\n]++)(?:\n(?P<stack_trace>.*))?'
    detect: '%{ISOTIME} \| %{LEVEL} *+\| .* \| (?:org\.(?:apache|eclipse|spring)|/)[\w.$/]*+ \| '
    rules:
      - match: 'Failed to add Connection .*User name \[%{REST:user}\] or password is invalid'
        set: {event_type: authentication, action: login, activity: authentication.logon, outcome: failure}
      - match: 'Transport Connection to: \w++://(?P<src_ip>[^ ]++) failed'
        set: {event_type: connection, activity: network_activity.fail, outcome: failure}
