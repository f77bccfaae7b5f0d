about: A request through a forward proxy, whose URL names the server.
use: http_method
set: {event_type: access, action: request}
map:
  outcome: {from: $http_status, ranges: {100: success, 400: failure}}
  dst_bytes: bytes
  user_agent: user_agent
  referrer: referrer
rules:
  - from: $url
    match: '(?:[a-z]++://(?:[^/@]*+@)?)?+(?:(?P<dst_ip>%{IPV4})|\[(?P<dst_ip>%{IPV6})\]|(?P<domain>[\w.-]++))(?::(?P<dst_port>\d++))?(?:[/?]|$)'
