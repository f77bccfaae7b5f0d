title: Common Event Format
about: CEF from any product that has no connector of its own.
formats:
  - use: cef
    priority: -10
    map: {vendor: deviceVendor, product: deviceProduct, referrer: requestContext}
    rules:
      # CEF does not say what a record means, unless ArcSight has categorised it.
      - {when: categoryBehavior=/Authentication/Verify, set: {activity: authentication.logon}}
      - {when: $http_method, use: http_method}
      - {when: [$src_ip, $dst_ip, $dst_port], set: {activity: network_activity.other}}
