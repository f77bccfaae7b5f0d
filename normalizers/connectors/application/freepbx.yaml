title: FreePBX
about: The framework's log and its security log.
programs: [freepbx]
macros:
  TIME: '\[(?P<observed_at>\d{4}-(?:[A-Z][a-z]{2}|\d\d)-\d\d %{CLOCK})\] '
set: {event_type: application, vendor: Sangoma, product: FreePBX, activity: application_lifecycle.other}
formats:
  - pattern:
      - '%{TIME}\[(?P<channel>[\w-]++)\.(?P<severity>[A-Z]++)\]: %{REST:message}'
      - '%{TIME}\[(?P<severity>[A-Z_-]++)\] (?:\((?P<source_file>[^()]++)\) - )?%{REST:message}'
      - '%{TIME}(?P<message>Authentication failure for .*|Possible proxy detected.*)'
    detect: '\[\d{4}-(?:[A-Z][a-z]{2}-\d\d [\d:]++\] \[|[\d :-]++\] (?:\[freepbx[._]|Authentication failure for ))'
rules:
  - {match: 'Authentication failure for %{REST:user} from (?P<src_ip>[^ ]++)(?: \[\] \[\])?$', use: login_failure}
