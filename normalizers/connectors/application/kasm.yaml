title: Kasm Workspaces
about: The JSON logs of the API and manager, with logins.
formats:
  - decode: json
    require: [asctime, levelname, message, metric_name|request_ip|kasm_user_name|kasm_user_id]
  - decode: json
    require: [asctime|timestamp, levelname, message]
    detect: false
set: {event_type: application, vendor: Kasm Technologies, product: Kasm Workspaces, activity: application_lifecycle.other}
map:
  observed_at: [timestamp, asctime]
  severity: levelname
  message: message
  process: name
  user: kasm_user_name
  url: path_info
  entity_id: kasm_id
  action: metric_name
rules:
  - {from: request_ip, match: '%{FORWARDED}', continue: true}
  - {when: 'metric_name~account\.login', match: '[^(]*+\(%{REST:user}\)$', continue: true}
  - {when: 'metric_name~account\.login\.fail', use: login_failure}
  - {when: 'metric_name~account\.login\.success', use: login_success}
