about: The `%%` header of Huawei's and H3C's network operating systems.
macros:
  COMWARE_START: '(?:(?P<observed_at>%{ISOTIME}|[A-Z][a-z]{2} ++\d\d? \d{4} %{CLOCK}) )?(?:(?P<host>[\w.-]++) )?(?:\(\w++\) )?%%'
  COMWARE_ID: '(?P<module>[\w-]++)/(?P<level>[0-7])/(?P<name>\w++)(?:\(\w\))?(?:\[\d++\])?: *+%{REST:message}'
set: {activity: application_lifecycle.other}
map:
  event_type: {from: module, lower: true}
  action: {from: name, lower: true}
  severity: {from: level, ranges: {0: critical, 3: high, 4: medium, 5: low, 6: info}}
  event_code: name
  event_provider: module
