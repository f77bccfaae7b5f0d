title: Log Event Extended Format
about: LEEF 1.0 and 2.0 from any product that has no connector of its own.
formats:
  - use: leef
    priority: -10
    map: {vendor: deviceVendor, product: deviceProduct}
    rules:
      # LEEF does not say what a record means, so only what its keys prove is classed.
      - {when: $http_method, use: http_method}
      - {when: [$src_ip, $dst_ip, $dst_port], set: {activity: network_activity.other}}
