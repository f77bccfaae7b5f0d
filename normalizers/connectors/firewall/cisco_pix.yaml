title: Cisco PIX
about: Connections, access lists, translations and logins.
set: {event_type: system, vendor: Cisco, product: PIX}
formats:
  - pattern: '%{CISCO_PREFIX}%?(?P<product>PIX|ASA|FWSM)%{ASA_ID}'
    use: [cisco_header, cisco_firewall, cisco_firewall_details]
    detect: '%{CISCO_PREFIX}%PIX-'
