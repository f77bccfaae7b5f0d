title: Trellix Network Security
about: Malware, callback, riskware and IPS alerts in CEF.
set: {vendor: Trellix, product: Network Security}
formats:
  - use: [cef, fireeye_cef]
    require: [deviceVendor=Trellix, deviceProduct=MPS|CMS|eMPS|NX|MAS|fMPS]
