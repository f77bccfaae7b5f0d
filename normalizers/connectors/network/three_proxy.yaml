title: 3proxy
about: Requests in the default log format and its common variants.
programs: [3proxy]
dates: day_first
set: {vendor: 3proxy, product: 3proxy}
formats:
  - pattern: >-
      (?:(?P<observed_at>\d\d-\d\d-\d{4} %{CLOCK}(?: [+-]\d{4})?|\d{10}\.\d++)|(?P<stamp>\d{12}\.\d++))? ?(?P<service>[A-Z\d]++)\.(?P<listen_port>\d++) (?P<error>\d{5})
      (?P<user>[^ ]++) (?P<src_ip>[^ ]+):(?P<src_port>\d++) (?P<dst_ip>[^ ]+):(?P<dst_port>\d++) %{INT:bytes_out} %{INT:bytes_in} %{INT:hops}(?: %{REST:message})?
    detect: '[\d :.+-]{0,32}+[A-Z\d]++\.\d++ \d{5} [^ ]++ [^ ]+:\d++ '
    set: {event_type: access, action: request, activity: network_activity.traffic}
    map:
      observed_at: {from: stamp, layout: '%y%m%d%H%M%S.%f'}
      outcome: {from: error, ranges: {0: success, 1: failure}}
      src_bytes: bytes_out
      dst_bytes: bytes_in
      event_code: error
    rules:
      # Unless `logformat` replaces spaces, a user name can imitate the addresses after it.
      - {match: '.*?:\d{1,5}+ [^ ]{1,45}:\d{1,5}+ \d++ \d++ \d', set: {src_ip: "", dst_ip: "", src_port: "", dst_port: ""}}
      - match: '(?P<http_method>[A-Z]++) (?P<url>[^ ]++)'
        rules:
          - {when: service=PROXY, use: http_method}
