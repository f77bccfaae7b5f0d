title: NPMplus
about: The access log and the error log.
set: {vendor: NPMplus, product: NPMplus}
formats:
  - use: web_request
    pattern: >-
      %{ACCESS_TIME} (?P<http_host>[^ ]*+) (?P<src_ip>[^ ]++) %{NUMBER:request_time} %{REQUEST} %{RESPONSE} %{INT:bytes_sent}
      (?P<referrer>[^ ]*+) ?%{REST:user_agent}
    detect: '\[%{CLFTIME}\] [^ ]*+ [\da-f.:]++ \d++\.\d{3} "'
    rules:
      - {from: http_host, match: '%{SITE}'}
  - use: web_request
    pattern: '(?P<src_ip>[^ ]++) %{ACCESS}'
  - use: nginx_error_log
