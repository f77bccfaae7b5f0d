- raw: 'https 2026-03-02T10:00:00.000000Z app/shop/1a 2001:db8::7:50100 198.51.100.9:80 0.001 0.002 0.000 404 404 10 20 "GET https://shop.example.com:443/a HTTP/1.1" "x\" 203.0.113.1:1 200" - - arn:tg "Root=1-a" "shop.example.com" "-" 0 2026-03-02T09:59:59.000000Z "forward" "-" "-"'
  expect: {src_ip: '2001:db8::7', src_port: 50100, dst_port: 80, http_method: GET, action: forward, outcome: failure,
    event_class: http_activity, activity: get, vendor: AWS, product: Elastic Load Balancing, src_bytes: 10, dst_bytes: 20,
    tls_server_name: shop.example.com, user_agent: 'x\" 203.0.113.1:1 200', cloud_provider: aws}
- raw: '2026-03-02T10:00:00.000000Z shop 192.0.2.7:50100 - -1 -1 -1 - - 5 0 "- - - " "-" - -'
  expect: {observed_at: '2026-03-02T10:00:00Z', event_type: connection, src_ip: 192.0.2.7, dst_ip: '', event_class: network_activity,
    activity: traffic, src_bytes: 5, dst_bytes: 0}
- raw: 'tls 2.0 2026-03-02T10:00:00 net/shop/1a 2b 192.0.2.7:50100 198.51.100.9:443 5 2 9 8 - arn:cert - AES128-SHA tlsv12 - shop.example.com - - -'
  expect: {dst_ip: 198.51.100.9, domain: shop.example.com, event_class: network_activity, activity: traffic, src_bytes: 9,
    dst_bytes: 8, tls_version: tlsv12, tls_cipher: AES128-SHA, tls_server_name: shop.example.com}
- raw: '2026-03-02T10:00:00.000000Z 192.0.2.7 50100 443 TLSv1.2 AES128-SHA 0.01 "CN=x" - - Failed:ClientCertExpired TID_1'
  expect: {dst_port: 443, outcome: failure, event_class: network_activity, activity: traffic, tls_version: TLSv1.2,
    tls_cipher: AES128-SHA}
- raw: '2026-03-02T10:00:00Z shop 192.0.2.7:50100 connected'
  rejected: true
