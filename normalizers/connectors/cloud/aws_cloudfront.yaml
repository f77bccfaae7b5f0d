title: Amazon CloudFront
about: Standard access logs, as W3C text or JSON.
timezone: UTC
set: {vendor: AWS, product: CloudFront, cloud_provider: aws}
formats:
  - decode: csv
    options:
      delimiter: "\t"
      quote: ""
      header: true
      least: 15
      columns: >-
        date time x-edge-location sc-bytes c-ip cs-method cs(Host) cs-uri-stem sc-status cs(Referer) cs(User-Agent) cs-uri-query
        cs(Cookie) x-edge-result-type x-edge-request-id x-host-header cs-protocol cs-bytes time-taken x-forwarded-for ssl-protocol
        ssl-cipher x-edge-response-result-type cs-protocol-version fle-status fle-encrypted-fields c-port time-to-first-byte
        x-edge-detailed-result-type sc-content-type sc-content-len sc-range-start sc-range-end
    require: 'x-edge-location~[A-Z]{3}\d'
    detect: '\d{4}-\d\d-\d\d\t%{CLOCK}\t[A-Z]{3}\d'
    detect_header: '#Fields:.*x-edge-location'
  - decode: json
    require: x-edge-location|x-edge-request-id|x-edge-result-type
rules:
  - map:
      observed_at: ["{date} {time}", timestamp(ms), timestamp]
      src_ip: c-ip
      src_port: c-port
      entity_id: x-edge-request-id
      domain: [x-host-header, cs(Host)]
      url: ["{cs-uri-stem}?{cs-uri-query}", cs-uri-stem]
      http_method: cs-method
      http_status: sc-status
    rules:
      - use: access_log
        map:
          user_agent: cs(User-Agent)
          referrer: cs(Referer)
          src_bytes: cs-bytes
          dst_bytes: sc-bytes
          tls_version: ssl-protocol
          tls_cipher: ssl-cipher
