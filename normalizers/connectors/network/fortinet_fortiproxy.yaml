title: Fortinet FortiProxy
about: Web transactions, security profile and system logs.
set: {vendor: Fortinet, product: FortiProxy}
formats:
  - use: fortios_cef
    require: [deviceProduct=FortiProxy]
  - use: fortios
    detect: '%{FORTI_START}.{0,140}?devid="*+FPX'
