title: Forcepoint Web Security
about: Web requests in the key-value, CEF and LEEF formats.
set: {vendor: Forcepoint, product: Web Security}
formats:
  - use: cef
    require: [deviceVendor=Forcepoint|Websense, deviceProduct=Security]
    set: {event_type: access}
    map: {domain: dhost}
  - use: leef
    require: [deviceVendor=Forcepoint|Websense, deviceProduct=Security]
  - decode: kv
    options: {spaces: true}
    require: ['vendor~Websense|Forcepoint', action]
    detect: 'vendor=(?:Websense|Forcepoint) '
    set: {event_type: access}
    map:
      user: user
      src_ip: src_host
      src_port: src_port
      dst_ip: dst_ip
      dst_port: dst_port
      action: action
      outcome: action
      domain: dst_host
      url: url
      http_method: http_method
      http_status: http_response
      src_bytes: bytes_out
      dst_bytes: bytes_in
      user_agent: http_user_agent
      rule_name: policy
      disposition: action
rules:
  # The user name is written unquoted, so of two values for a key, neither can be trusted.
  - {when: "_repeated.src_host", set: {src_ip: ""}, continue: true}
  - use: http_method
