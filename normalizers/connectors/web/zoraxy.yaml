title: Zoraxy
about: Requests that the reverse proxy routed, and its system messages.
programs: [zoraxy]
macros:
  START: '(?:\d{4}/\d\d/\d\d %{CLOCK} )?\[%{ISOTIME:observed_at}\] '
set: {vendor: Zoraxy, product: Zoraxy, activity: application_lifecycle.other}
formats:
  - use: web_request
    pattern: >-
      %{START}\[router:(?P<router>[^\]]*+)\] \[origin:(?P<origin>[^ ]*)\] \[client:? (?P<src_ip>[^ ]*)\](?: \[useragent:? ?%{REST:user_agent}\])?
      (?P<http_method>[^ ]++) (?P<url>[^ ]*+) (?P<http_status>\d++)
    detect: '%{START}\[router:'
    rules:
      - {from: origin, match: '%{SITE}'}
  - pattern: '%{START}\[(?P<module>[^\]]++)\] \[system:%{WORD:severity}\] %{REST:message}'
    detect: '%{START}\[[^\]]++\] \[system:'
    set: {event_type: system}
