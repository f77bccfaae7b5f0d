title: Cisco NX-OS
about: Logins, configuration changes, interface states and every other facility's messages.
set: {vendor: Cisco, product: NX-OS}
formats:
  - pattern: '%{CISCO_PREFIX}%{IOS_ID}'
    use: cisco_switching
    # The year before the month, and a few facilities, tell it from IOS.
    detect:
      - ':? ?(?:[\w.-]++ ?: )?\d{4} [A-Z][a-z]{2} [\w .:+-]{10,60}+%[A-Z]'
      - '%(?:ETHPORT|ETH_PORT_CHANNEL|VSHD|AUTHPRIV|DAEMON|USER|VPC|ACLLOG|FEX|NOHMS|SYSMGR|PLATFORM(?=-\d-(?:PFM|MOD|PS)_))-(?:SLOT\d++-)?[0-7]-'
