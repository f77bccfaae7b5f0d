title: SpamAssassin
about: The verdicts and connections that spamd logs.
programs: [spamd, spamassassin]
set: {event_type: spamd, vendor: Apache, product: SpamAssassin, activity: application_lifecycle.other}
formats:
  - decode: text
    use: spamd
    detect: 'spamd: '
  - pattern: '%{CTIME:observed_at} \[%{INT:pid}\] (?P<severity>info|warn|error|dbg): (?=\w++: )%{REST:message}'
    use: spamd
    detect: '%{CTIME} \[\d++\] \w++: (?:spamd|prefork): '
