title: Nginx Proxy Manager
about: Access logs of proxy, redirection and default hosts, and the error log.
set: {vendor: Nginx Proxy Manager, product: Nginx Proxy Manager}
formats:
  - use: web_request
    pattern: >-
      %{ACCESS_TIME} (?:(?P<upstream_cache_status>[A-Z]++|-) (?P<upstream_status>[\d-]++(?:(?:,| :) [\d-]++)*+) )?(?P<http_status>\d{3}) -
      (?P<http_method>[^ ]*+) (?P<scheme>[^ ]++) (?P<http_host>[^ ]*+) "(?P<url>[^"]*+)" \[Client (?P<src_ip>[^\]]++)\] \[Length %{INT:bytes}\]
      \[Gzip (?P<gzip_ratio>[^\]]++)\](?: \[Sent-to (?P<upstream>[^ ]*)\])? "%{QUOTED:user_agent}" "%{QUOTED:referrer}"
    detect: '\[%{CLFTIME}\] [^"]++"[^"]*+" \[Client '
    map: {dst_ip: upstream}
    rules:
      - {from: http_host, match: '%{SITE}'}
  - use: web_request
    pattern: '(?P<src_ip>[^ ]++) %{ACCESS}'
  - use: nginx_error_log
    detect: '%{NGINX_ERROR}user "[^"]*+" was not found in "/data/access/'
