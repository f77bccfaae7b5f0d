about: The common and combined access logs of web servers, with a virtual host before them or extra fields after.
macros:
  REQUEST: '"(?:(?P<http_method>[A-Za-z-]++) (?P<url>[^ ]++) (?P<http_version>HTTP/[\d.]++)|%{QUOTED:request})"'
  # A client chooses its user name, but cannot put a bare quote in it, so the time is the one before the first quote.
  REMOTE_USER: '-(?: -)*+|""|(?P<user>[^ ]++|(?:[^"]|(?<=\\)")*?)'
  ACCESS_TIME: '\[(?P<observed_at>[^\]\[]++)\]'
  RESPONSE: '(?P<http_status>\d{3}|-) (?:%{INT:bytes}|-)'
  AGENT: '(?: "%{QUOTED:referrer}" "%{QUOTED:user_agent}")?(?: (?P<extra>.*))?'
  ACCESS_ENTRY: '%{ACCESS_TIME} %{REQUEST} %{RESPONSE}%{AGENT}'
  IDENTITY: '- %{REMOTE_USER}|(?P<ident>[^ ]++) (?:""|(?P<user>[^ ]++))'
  # All that follows the client's address.
  ACCESS: '%{IDENTITY} %{ACCESS_ENTRY}'
  # A client can write its own forwarded list, so the address is the last one, which a server added.
  CLIENTS: >-
    (?:(?P<vhost>[^ ,"]+?)(?::(?P<dst_port>\d++))? )?(?:"(?P<forwarded_for>[^"]*+)"
    |(?!- )(?P<forwarded_for>[^ ,"]++(?:, ?[^ ,"]++){0,20})(?:, ?| ))??(?!- )(?P<src_ip>[^ ,"(]++)(?: \((?P<forwarded_for>[^)]*+)\))?
  # Sites' own variations: a virtual host, a forwarded list, and fields added or left out round the request.
  # An address, a host and a user are lighttpd's default, where the second is the client's Host header.
  CUSTOM_ACCESS: >-
    (?!%{IP} (?!- )[^ ,]++ - \[)%{CLIENTS} (?:- %{REMOTE_USER}|(?<=\d )-) %{ACCESS_TIME}(?: (?P<before_request>(?:"[^" ]*+"|[^ "]++)(?:
    (?:"[^" ]*+"|[^ "]++)){0,5}?))?? %{REQUEST} (?P<http_status>\d{3}|-)(?: (?:%{INT:bytes}|-))?(?: (?P<after_bytes>[\d.]++)(?= "))?%{AGENT}
set: {event_type: access, action: request}
map:
  outcome: {from: $http_status, ranges: {100: success, 400: failure}}
  severity: {from: $http_status, ranges: {100: info, 400: low, 500: medium}}
  dst_bytes: bytes
  user_agent: user_agent
  referrer: referrer
rules:
  - when: not $http_method
    from: request
    match: '(?P<http_method>[A-Z]{3,}) (?P<url>.+?)(?: (?P<http_version>HTTP/[\d.]+))?$'
    continue: true
  - use: http_method
