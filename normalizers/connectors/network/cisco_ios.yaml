title: Cisco IOS, IOS XE and IOS XR
about: Access list hits, logins, configuration changes and every other facility's messages.
set: {vendor: Cisco, product: IOS}
formats:
  - pattern: '(?!%(?:ASA|FTD|PIX)-)%{CISCO_PREFIX}%{IOS_ID}'
    use: cisco_switching
    detect: '%{CISCO_PREFIX}%(?!UC_|CCM_)[A-Z][A-Z\d_]*+(?:-[A-Z][A-Z\d_]*+){0,2}-[0-7]-[A-Z][A-Za-z\d_]*+ ?:'
    priority: -1
