about: A rule match that ModSecurity writes to a web server's error log, read from `message`.
set: {activity: detection_finding.create}
rules:
  - {match: '[^:]*+(?::[^ ][^:]*+)*+: Access denied', set: {disposition: blocked}, continue: true}
  - {match: '.*? \[file "[^"]*+"\] \[line "\d++"\] \[id "(?P<$rule_id>\d++)"\](?: \[rev "[^"]*+"\])?(?: \[msg "%{QUOTED:$finding_title}"\])?', continue: true}
  - {match: '.* \[hostname "(?P<domain>[^"]*+)"\] \[uri "%{QUOTED:url}"\] \[unique_id "(?P<$finding_id>[^"]*+)"\]', continue: true}
