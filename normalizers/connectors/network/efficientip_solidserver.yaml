title: EfficientIP SOLIDserver
about: DNS queries and answers, DNS Guardian triggers and DHCP leases.
set: {event_type: system, vendor: EfficientIP, product: SOLIDserver, activity: application_lifecycle.other}
formats:
  - decode: text
    detect: ['List Matched [\da-f.:]++#', '(?:DIS)?ARMING trigger on ']
    use: [named, dhcpd]
    rules:
      - match: '(?:DIS)?ARMING trigger on (?P<src_ip>%{IP})?[^ ]*+ \(action:(?P<action>\w++)\)(?: \(%{REST:trigger}\))?'
        set: {event_type: guardian, activity: dns_activity.other}
        map: {rule_name: trigger}
      - when: $syslog.program=named|dhcpd|ipmserver
        match: '.'
