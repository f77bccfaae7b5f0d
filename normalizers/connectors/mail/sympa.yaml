title: Sympa
about: The list server's web interface and daemons.
programs: [wwsympa, wwsympa.fcgi, sympa, sympa_msg, sympa_automatic, sympasoap]
set: {event_type: mailing_list, vendor: Sympa, product: Sympa, activity: application_lifecycle.other}
formats:
  - pattern: '(?P<severity>info|notice|err|debug\d?) (?P<function>(?:[\w:#]++ > )*+\w++::[\w:#]*+)(?:\((?P<arguments>.*?)\))?(?: %{REST:message})?'
    detect: '(?:info|notice|err) (?:main|Sympa)::'
  - decode: text
rules:
  - match: >-
      \[robot (?P<domain>[^\]]++)\](?: \[session (?P<session>[^\]]*+)\])?(?: \[client (?P<src_ip>[^\]]*+)\])?(?: \[user
      (?P<user>[^\]]*+)\])?(?: \[list (?P<entity_id>[^\]]*+)\])? ?%{REST:message}
    continue: true
  - {from: function, match: '.*::do_(?P<action>\w++)', set: {activity: web_resources_activity.other}, continue: true}
  - {match: 'Authentication failed|Incorrect password', use: login_failure}
  - {match: 'Access denied|Authorization failed', set: {action: deny, disposition: blocked, outcome: failure, severity: low}}
