title: Fortinet FortiProxy
about: Web transactions, security profile and system logs.
set: {vendor: Fortinet, product: FortiProxy}
formats:
  - use: [fortios_cef, fortios_class]
    require: [deviceProduct=FortiProxy]
  - use: [fortios, fortios_details, fortios_class]
    detect: '%{FORTI_START}.{0,140}?devid="*+FPX'
