title: Cisco ASA
about: Connections, access lists, translations, VPN sessions, logins and commands.
set: {event_type: system, vendor: Cisco, product: ASA}
formats:
  - pattern: '%{CISCO_PREFIX}%(?P<product>ASA|FWSM|ASASM|FTD|PIX|NGIPS)%{ASA_ID}'
    use: [cisco_header, cisco_firewall, cisco_firewall_details]
    detect: '%{CISCO_PREFIX}%(?:ASA|FWSM|ASASM)-'
  # Some relays take the id for a tag and drop it.
  - decode: text
    use: [cisco_firewall, cisco_firewall_details]
    detect: '(?:TunnelGroup <[^>]*+> GroupPolicy|Group) <[^>]*+> User <'
