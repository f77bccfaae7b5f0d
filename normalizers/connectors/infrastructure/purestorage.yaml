title: Pure Storage FlashArray
about: Purity audit records, alerts and usage reports.
programs: [purity.audit, purity.alert, purity.test, purity.login, space_utility_json.py]
set: {event_type: system, vendor: Pure Storage, product: FlashArray, activity: application_lifecycle.other}
formats:
  - decode: text
    map: {event_type: {from: $process, values: {purity.audit: audit, purity.alert: alert, purity.test: test}}}
    rules:
      - when: $process=purity.audit
        set: {activity: api_activity.other}
        match: '(?:\[[^\]]*+\] )?(?:\((?P<action>login) message ID[^)]*+\))?(?:.*?\b[Uu]ser: ?(?P<user>[^ ,]++))?(?:.*?\bLocation: ?(?P<src_ip>%{IP}))?'
        rules: [{when: $action=login, set: {activity: authentication.logon}}]
