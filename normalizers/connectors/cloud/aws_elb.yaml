title: AWS Elastic Load Balancing
about: Access logs of classic, application and network load balancers, and connection logs.
timezone: UTC
macros:
  # An IPv6 address has no brackets round it.
  CLIENT: '\[?(?P<src_ip>[0-9a-fA-F.:]{3,45})\]?:%{INT:src_port}'
  TARGET: '(?:-|\[?(?P<dst_ip>[0-9a-fA-F.:]{3,45})\]?:%{INT:dst_port})'
set: {vendor: AWS, product: Elastic Load Balancing, cloud_provider: aws, activity: network_activity.traffic}
formats:
  - pattern: >-
      (?:(?P<type>https?|h2|grpcs?|wss?) )?%{ISOTIME:observed_at} %{TOKEN:entity_id} %{CLIENT} %{TARGET}
      %{NUMBER:request_processing_time} %{NUMBER:target_processing_time} %{NUMBER:response_processing_time}
      %{TOKEN:http_status} %{TOKEN:target_status_code:int} %{TOKEN:received_bytes:int} %{TOKEN:sent_bytes:int}
      "%{QUOTED:message}"(?: "%{QUOTED:user_agent}" %{TOKEN:ssl_cipher} %{TOKEN:ssl_protocol})?(?:
      %{TOKEN:target_group_arn} "%{QUOTED:trace_id}")?(?: "%{QUOTED:domain}" "%{QUOTED:chosen_cert_arn}")?(?:
      ?(?P<matched_rule_priority>-?\d*+) %{ISOTIME:request_creation_time} "%{QUOTED:action}")?(?:
      "%{QUOTED:redirect_url}")?(?: "%{QUOTED:error_reason}")?(?: "%{QUOTED:target_port_list}"
      "%{QUOTED:target_status_code_list}")?(?: "%{QUOTED:classification}" "%{QUOTED:classification_reason}")?(?:
      (?P<conn_trace_id>TID_\w++))?(?: %{REST:extra})?
    detect: '(?:[a-z2]{2,5} )?\d{4}-\d\d-\d\dT[\d:.]++Z \S++ \S+:\d++ \S++ (?:-?[\d.]++ ){3}[\d-]'
    set: {event_type: http_request}
    map:
      outcome: {from: $http_status, ranges: {100: success, 400: failure}}
    rules:
      - match: '- - -'
        set: {event_type: connection, protocol: tcp, message: ""}
      - match: '%{TOKEN:http_method} %{TOKEN:url}'
        use: http_method
  - pattern: >-
      tls %{TOKEN:version} %{ISOTIME:observed_at} %{TOKEN:entity_id} %{TOKEN:listener} %{CLIENT} %{TARGET}
      %{TOKEN:connection_time:int} %{TOKEN:tls_handshake_time:int} %{TOKEN:received_bytes:int} %{TOKEN:sent_bytes:int}
      %{TOKEN:incoming_tls_alert} %{TOKEN:chosen_cert_arn} %{TOKEN:chosen_cert_serial} %{TOKEN:tls_cipher}
      %{TOKEN:tls_protocol_version} %{TOKEN:tls_named_group} %{TOKEN:domain}(?: %{REST:extra})?
    detect: 'tls \d\.\d \S++ net/'
    set: {event_type: connection, protocol: tcp}
  - pattern: >-
      %{ISOTIME:observed_at} %{IP:src_ip} %{INT:src_port} %{INT:dst_port} (?P<tls_protocol>TLSv[\d.]++|-)
      %{TOKEN:tls_cipher} %{TOKEN:tls_handshake_latency} "%{QUOTED:leaf_client_cert_subject}"
      %{TOKEN:leaf_client_cert_validity} %{TOKEN:leaf_client_cert_serial_number}
      (?P<tls_verify_status>(?P<outcome>Success|Failed)\S*+|-)(?: %{REST:extra})?
    detect: '\d{4}-\d\d-\d\dT[\d:.]++Z \S++ \d++ \d++ (?:TLSv[\d.]++|-) \S++ \S++ "'
    set: {event_type: connection, protocol: tcp}
rules:
  - map:
      src_bytes: received_bytes
      dst_bytes: sent_bytes
      user_agent: user_agent
      reason: error_reason
      tls_version: [ssl_protocol, tls_protocol_version, tls_protocol]
      tls_cipher: [ssl_cipher, tls_cipher]
      tls_server_name: $domain
