title: NSD
about: Refused and served zone transfers, rate limiting and server messages.
programs: [nsd]
set: {event_type: server, vendor: NLnet Labs, product: NSD, activity: application_lifecycle.other}
formats:
  - pattern: '\[(?P<observed_at>[\d :.T+-]++)\] (?P<process>nsd)\[(?P<pid>\d++)\]: (?P<severity>\w++): %{REST:message}'
    detect: '\[[\d :.T+-]++\] nsd\['
  - decode: text
rules:
  - {map: {pid: pid}, continue: true}
  - match: '(?:\w++: )?(?P<action>[ai]xfr|notify) for (?:zone )?(?P<domain>[^ ]++) from (?:client )?(?P<src_ip>%{IP})(?: (?P<outcome>refused))?'
    set: {event_type: transfer, activity: dns_activity.other}
  - match: '(?:\w++: )?ratelimit (?P<action>block|unblock) (?P<domain>[^ ]++) type [^ ]++ target [^ ]++(?: query (?P<src_ip>[^ ]++))?'
    set: {event_type: rate_limit, activity: dns_activity.other}
    map: {outcome: $action}
