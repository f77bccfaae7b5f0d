title: Spectracom SecureSync
about: Time server events and logins.
programs: [spectracom]
set: {event_type: system, vendor: Spectracom, product: SecureSync, activity: application_lifecycle.other}
formats:
  - decode: text
    detect: '\[(?:system|webui)\] .*\([A-Z]{3,6}\)$'
    rules:
      - match: '\[(?P<event_type>system|webui|spadmin|spfactory)\] '
      - {when: $syslog.program=PAM-tacplus, match: 'auth failed', use: login_failure}
      - use: pam
