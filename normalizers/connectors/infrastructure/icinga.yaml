title: Icinga 2
about: The main, debug and startup logs.
programs: [icinga2]
set: {event_type: monitoring, vendor: Icinga, product: Icinga 2, activity: application_lifecycle.other}
formats:
  - pattern: '(?:\[%{ISOTIME:observed_at}\] )?(?P<severity>debug|notice|information|warning|critical)/(?P<facility>[\w-]++): %{REST:message}'
    detect: '(?:\[%{ISOTIME}\] )?(?:debug|notice|information|warning|critical)/[\w-]++: '
  - decode: text
rules:
  - match: 'Request:? (?P<http_method>[A-Z]++) (?P<url>[^ ]++) \(from (?P<src_ip>\[[^\]]++\]:\d++)\)?, user: (?:<unauthenticated>|(?P<user>[^,)]*+))'
    use: http_method
    set: {event_type: access, action: request}
  - {match: 'Unauthorized request: (?P<http_method>[A-Z]++) (?P<url>[^ ]++)', use: login_failure}
  - match: 'New client connection (?:for identity ''(?P<entity_id>[^'']*+)'' )?from (?P<src_ip>\[[^\]]++\]:\d++)'
    set: {event_type: connection, action: connect, activity: network_activity.open}
