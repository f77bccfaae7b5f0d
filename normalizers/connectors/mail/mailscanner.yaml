title: MailScanner
about: Spam and virus verdicts.
programs: [mailscanner]
set: {event_type: mailscanner, vendor: MailScanner, product: MailScanner, activity: application_lifecycle.other}
formats:
  - decode: text
    rules:
      - match: 'Message (?P<entity_id>[^ ]++) from %{IP:src_ip} \((?P<from>[^ ]*)\) (?:to (?P<to>[^ ]++) )?is (?P<verdict>not spam|spam|\w++)'
        set: {event_type: scan, activity: email_activity.scan}
        map:
          email_from: from
          email_to: to
          action: {from: verdict, values: {not spam|whitelisted: clean, spam|blacklisted: spam}}
          severity: {from: $action, values: {spam: low}}
      - match: 'Infected message (?P<entity_id>[^ ]++) came from %{IP:src_ip}'
        set: {event_type: scan, action: virus, activity: email_activity.scan, disposition: detected, severity: high}
