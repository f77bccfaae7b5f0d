title: Netskope transaction events
about: Web transactions, separated by spaces or commas, or in JSON.
timezone: UTC
set: {vendor: Netskope, product: Netskope}
formats:
  - decode: csv
    options:
      delimiter: " "
      header: true
      least: 22
      columns: &columns
        [date, time, time-taken, cs-bytes, sc-bytes, bytes, c-ip, s-ip, cs-username, cs-method, cs-uri-scheme,
         cs-uri-query, cs-user-agent, cs-content-type, sc-status, sc-content-type, cs-dns, cs-host, cs-uri, cs-uri-port,
         cs-referer, x-cs-session-id, x-cs-access-method, x-cs-app, x-s-country, x-s-latitude, x-s-longitude,
         x-s-location, x-s-region, x-s-zipcode, x-c-country, x-c-latitude, x-c-longitude, x-c-location, x-c-region,
         x-c-zipcode, x-c-os, x-c-browser, x-c-browser-version, x-c-device, x-cs-site, x-cs-timestamp, x-cs-page-id,
         x-cs-userip, x-cs-traffic-type, x-cs-tunnel-id, x-category, x-other-category, x-type, x-server-ssl-err,
         x-client-ssl-err, x-transaction-id, x-request-id, x-cs-sni]
    require: &shape ['date~\d{4}-\d\d-\d\d$', 'bytes~[\d-]++$', x-cs-access-method]
    detect: '\d{4}-\d\d-\d\d \d\d:\d\d:\d\d (?:[\d-]++ ){4}'
    contains: [http_transaction, " WebSocket "]
    detect_header: '#Fields: .*x-cs-access-method'
  - decode: csv
    options: {least: 22, columns: *columns}
    require: *shape
    detect: '\d{4}-\d\d-\d\d,\d\d:\d\d:\d\d,(?:[\d-]++,){4}'
    contains: [http_transaction, ",WebSocket,"]
  - decode: json
    require: [x-cs-access-method|x-cs-traffic-type, c-ip|x-cs-timestamp]
rules:
  - set: {event_type: http_request}
    map:
      observed_at: ["{date} {time}", x-cs-timestamp]
      user: cs-username
      src_ip: c-ip
      dst_ip: s-ip
      dst_port: cs-uri-port
      domain: [cs-host, cs-dns]
      url: cs-uri
      http_method: cs-method
      http_status: sc-status
      action: x-policy-action
      outcome: {from: $http_status, ranges: {100: success, 400: failure}}
      user_email: $user
      src_bytes: cs-bytes
      dst_bytes: sc-bytes
      user_agent: cs-user-agent
      referrer: cs-referer
      application: x-cs-app
      session_id: x-cs-session-id
      tls_server_name: x-cs-sni
      tls_version: x-cs-ssl-version
      tls_cipher: x-cs-ssl-cipher
      tls_ja3: x-cs-ssl-ja3
      rule_name: x-policy-name
      disposition: x-policy-action
    rules:
      - use: http_method
