title: Amazon S3 access logs
about: Server access logs.
set: {vendor: AWS, product: S3, cloud_provider: aws, activity: http_activity.other}
formats:
  - pattern: >-
      %{TOKEN:bucket_owner} %{TOKEN:entity_id} \[%{CLFTIME:observed_at}\] %{TOKEN:src_ip} %{TOKEN:user}
      %{TOKEN:request_id} (?P<action>[A-Z][A-Z0-9]*+\.\S++) %{TOKEN:file_name} (?:"(?P<request_uri>[^"]*+)"|-)
      %{TOKEN:http_status} %{TOKEN:error_code} %{TOKEN:bytes_sent:int} %{TOKEN:object_size:int} %{TOKEN:total_time:int}
      %{TOKEN:turn_around_time:int}(?: (?:"(?P<referer>[^"]*+)"|-) (?:"(?P<user_agent>[^"]*+)"|-)
      %{TOKEN:version_id})?(?: (?P<host_id>[^ "]++) %{TOKEN:signature_version} %{TOKEN:cipher_suite}
      %{TOKEN:authentication_type} %{TOKEN:domain} %{TOKEN:tls_version})?(?: %{TOKEN:access_point_arn}
      %{TOKEN:acl_required})?(?: %{REST:extra})?
    detect: '\S++ \S++ \[[^\]]{26}\] \S++ \S++ \S++ (?:REST|SOAP|WEBSITE|BATCH|S3)\.'
    set: {event_type: object_access}
    map:
      outcome: {from: $http_status, ranges: {100: success, 400: failure}}
      dst_bytes: bytes_sent
      file_size: object_size
      user_agent: user_agent
      referrer: referer
      reason: error_code
      resource: $entity_id
      tls_version: tls_version
      tls_cipher: cipher_suite
    rules:
      - from: request_uri
        match: '%{WORD:http_method} %{TOKEN:url}'
        use: http_method
rules:
  - {from: $domain, match: '(?:.*\.)?s3[.-](?:[a-z]++\.)?(?P<$cloud_region>[a-z]{2}(?:-[a-z]++)++-\d)\.amazonaws\.com$'}
