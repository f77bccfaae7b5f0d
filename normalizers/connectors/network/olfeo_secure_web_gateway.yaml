title: Olfeo Secure Web Gateway
about: The proxy's access log, with URL categories.
dates: day_first
set: {vendor: Olfeo, product: Secure Web Gateway}
formats:
  - pattern: >-
      (?P<src_ip>%{IP}) - (?P<user>.+) \[(?P<observed_at>\d\d/\d\d/\d{4} %{CLOCK})\] "(?P<http_method>[^ ]++) (?P<url>[^ ]++) (?P<http_version>[^ "]++)"
      (?P<http_status>\d++|-) (?:%{INT:bytes}|-)(?: (?P<content_type>[^ ]++) %{INT:category_id} %{REST:category})?
    detect: '%{IP} - [^ ]++ \[\d\d/\d\d/\d{4} %{CLOCK}\] "[A-Z]'
    use: proxy_request
