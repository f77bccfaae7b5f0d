title: ISC DHCP server
about: Leases offered, granted, refused and released.
programs: [dhcpd, dhcpd6]
set: {event_type: server, vendor: ISC, product: DHCP, activity: application_lifecycle.other}
formats:
  - decode: text
    use: dhcpd
    detect: 'DHCP(?:DISCOVER from|OFFER on|REQUEST for|ACK (?:on|to)|NAK on|RELEASE of|DECLINE of|INFORM from) [\da-f.:]++ .*via '
