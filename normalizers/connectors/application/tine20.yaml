title: tine Groupware
about: The server log, with failed logins.
set: {vendor: Metaways, product: tine Groupware, activity: application_lifecycle.other}
formats:
  - pattern: >-
      (?P<request_id>\w{5}) (?P<transaction_id>\w{5}) (?:-- none --|(?P<user>[^ ]++)) (?:(?P<timings>[\w. ]++) ?)?- %{ISOTIME:observed_at}
      (?P<severity>[A-Z]++) \(\d\): (?:(?P<function>\w++::\w++)::%{INT:line} )?%{REST:message}
    detect: '\w{5} \w{5} [^:]{1,90}:\d\d:\d\d[+-][\d:]++ [A-Z]++ \(\d\): '
    set: {event_type: application}
    rules:
      - {match: 'Login with username %{REST:user} from (?P<src_ip>[^ ]++) failed \(%{INT:code}\)!$', use: login_failure}
      - {match: 'Login with username %{REST:user} from (?P<src_ip>[^ ]++) succeeded\.?$', use: login_success}
