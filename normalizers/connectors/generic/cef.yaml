title: Common Event Format
about: CEF from any product that has no connector of its own.
formats:
  - use: cef
    priority: -10
    map: {vendor: deviceVendor, product: deviceProduct, referrer: requestContext}
    rules:
      # Neither format says what a record means, so only what its keys prove is classed.
      - {when: $http_method, use: http_method}
      - {when: [$src_ip, $dst_ip, $dst_port], set: {activity: network_activity.other}}
