title: Bitwarden server
about: Logs of a self-hosted server, with failed logins.
programs: [bitwarden, bitwarden-identity, bitwarden-api, bitwarden-admin]
set: {vendor: Bitwarden, product: Bitwarden, activity: application_lifecycle.other, event_type: application}
formats:
  - use: serilog_line
    detect: '%{ISOTIME} \[(?:Warning|WRN)\] Failed login attempt(?:, 2FA invalid)?\. '
  - decode: text
    rules:
      - {match: '\s*+(?:\[(?P<logger>Bit\.[\w.]++)\] )%{REST:message}', continue: true}
rules:
  - {match: 'Failed login attempt(?:, 2FA invalid)?\.(?: "?(?P<src_ip>[^ "]++))?', use: login_failure}
