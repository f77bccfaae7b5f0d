title: Olfeo SaaS
about: Proxy and DNS filtering decisions.
set: {vendor: Olfeo, product: Olfeo SaaS}
formats:
  - decode: json
    require: [category_label, theme_label|directory_id, action]
    map:
      observed_at: timestamp
      event_type: type
      user: display_name
      src_ip: src_ip
      src_port: src_port
      dst_ip: dest_ip
      action: action
      outcome: action
      message: threat
      domain: domain
      url: url
      http_method: http_method
      http_status: user_status_code
      user_id: user_id
      disposition: action
      user_agent: user_agent
      src_bytes: user_sent_bytes
      dst_bytes: user_received_bytes
    rules:
      - {when: type~(?i:dns), set: {activity: dns_activity.query}}
      - use: http_method
