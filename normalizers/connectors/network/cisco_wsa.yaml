title: Cisco Secure Web Appliance
about: Access logs in the Squid style, with their scanning verdicts.
macros:
  START: '(?:[\w-]++: )?(?:Info: )?(?P<observed_at>\d{10}\.\d++) ++%{INT:elapsed} (?P<src_ip>[^ ]++) (?P<result>(?:(?P<protocol>TCP)_)?[A-Z_]*+)/(?P<http_status>\d++) '
set: {vendor: Cisco, product: Secure Web Appliance}
formats:
  - pattern: >-
      %{START}%{INT:bytes} (?P<http_method>[^ ]++) (?P<url>[^ ]++) (?:"(?P<user>[^"]*+)"|(?P<user>[^ ]++)) (?P<hierarchy>[\w-]++)/(?P<dst_ip>[^ ]*+)
      (?P<content_type>[^ ]++) (?P<codes>(?:[A-Z]{3}:\w++ )*+)(?P<decision>[A-Z_]+?)(?:_%{INT:decision_code})?-(?P<policies>[^ ]++)(?: <(?P<verdicts>[^>]*+)>)?%{REST:extra}
    detect: '%{START}(?:[^ ]++ ){6,10}[A-Z_\d]++-[^ ]++ <'
    use: proxy_request
    map: {action: decision, rule_name: policies}
    rules:
      - {from: verdicts, match: '.*"(?P<file_name>[^"]*+)","(?P<file_hash>[\da-f]{64})"', continue: true}
      - {when: decision~BLOCK|DROP, set: {outcome: failure, disposition: blocked}}
