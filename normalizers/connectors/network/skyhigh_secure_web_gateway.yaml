title: Skyhigh Secure Web Gateway
about: Web requests from the cloud service and the on-premises gateway.
set: {vendor: Skyhigh Security, product: Secure Web Gateway}
formats:
  - decode: kv
    options: {spaces: true}
    require: [source_ip, requested_host|http_request_first_line|http_status_code]
    detect: '(?:user_id=-?\d++ username=|date="[^"]*+" hostname="[^"]*+" username=)'
    set: {event_type: access}
    map:
      observed_at: [request_timestamp_epoch, date]
      host: hostname
      process: process_name
      user: username
      src_ip: [client_ip, source_ip]
      dst_ip: destination_ip
      dst_port: destination_port
      action: result
      outcome: {from: result, values: {OBSERVED: success, DENIED: failure}}
      message: block_reason
      file_name: filename
      domain: [requested_host, destination_host]
      url: "{uri_scheme}://{requested_host}{requested_path}"
      http_method: http_action
      http_status: http_status_code
      rule_name: [rule_name, last_rule]
      reason: block_reason
      event_code: block_id
      src_host: client_system_name
      user_agent: user_agent
      referrer: referer
      src_bytes: [client_to_server_bytes, bytes_from_client]
      dst_bytes: [server_to_client_bytes, bytes_to_client]
      application: application_name
      malware: [virus, virus_name]
    rules:
      - from: http_request_first_line
        match: '(?P<http_method>[A-Z]++) (?P<url>(?:[\w.-]++:(?P<dst_port>\d++))?[^ ]*+)'
        map: {outcome: {from: block_id, ranges: {0: success, 1: failure}}}
  - use: cef
    require: [deviceVendor=McAfee|Skyhigh|Skyhigh Security, deviceProduct=Web Gateway|Secure Web Gateway]
rules:
  # The user name is written unquoted, so of two values for a key, neither can be trusted.
  - {when: "_repeated.source_ip|_repeated.client_ip", set: {src_ip: ""}, continue: true}
  - {when: "_repeated.result", set: {outcome: unknown}, continue: true}
  - {when: [$src_ip, client_ip], map: {src_nat_ip: source_ip}, continue: true}
  - {use: http_method, map: {disposition: {from: $outcome, values: {success: allowed, failure: blocked}}}}
