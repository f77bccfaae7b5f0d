title: Miniflux
about: The feed reader's log as logfmt or JSON, with logins.
programs: [miniflux]
use: go_structured
set: {event_type: application, vendor: Miniflux, product: Miniflux, activity: application_lifecycle.other}
map: {src_ip: client_ip, user: username, url: [request_uri, request.uri], http_method: request.method, user_agent: user_agent}
formats:
  - pattern: '(?:(?P<container>miniflux) ++\| )?(?P<body>(?:time|level)=.*)'
    decode: kv
    require: [level, msg]
    detect: 'miniflux ++\| |(?:time=[^ ]++ )?level=[A-Z]++ msg="[^"]*+" authentication_(?:failed|successful)='
  - {decode: json, require: [level, msg, client_ip, authentication_failed|authentication_successful]}
  - {decode: json, require: [level, msg], detect: false}
rules:
  - {when: authentication_failed=true, use: login_failure}
  - {when: authentication_successful=true, use: login_success}
