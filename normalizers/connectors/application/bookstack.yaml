title: BookStack
about: Failed logins in the web server's error log, and the application log.
set: {vendor: BookStack, product: BookStack, activity: application_lifecycle.other}
formats:
  - use: php_behind_web_server
    detect: '%{PHP_START}Failed login for '
  - use: monolog_line
    set: {event_type: application}
rules:
  - match: 'Failed login for %{REST:user}'
    use: login_failure
