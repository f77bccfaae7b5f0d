title: systemd
about: Units starting, stopping and failing, and the manager's other messages.
programs: [systemd, systemd-journald, systemd-udevd, systemd-networkd, systemd-resolved, systemd-timesyncd, systemd-coredump, systemd-shutdown]
set: {event_type: systemd, vendor: systemd, product: systemd, activity: application_lifecycle.other}
macros:
  UNIT: '(?P<entity_id>[\w@:.\\-]+\.(?:service|socket|mount|timer|scope|slice|target|path|swap))'
formats:
  - decode: text
    rules:
      - match: '%{UNIT}(?:: (?:Failed with result|Main process exited, code=(?:killed|dumped|exited, status=[1-9])|Start request repeated)| failed\.)'
        set: {event_type: unit, action: fail, outcome: failure, severity: medium}
        map: {service: $entity_id}
      - match: '%{UNIT}: '
        set: {event_type: unit}
        map: {service: $entity_id}
      - when: $syslog.program=systemd
        rules:
          - match: '(?P<verb>Started|Starting|Stopped|Stopping|Reloaded|Reloading|Finished|Reached target|Failed to start) (?:%{UNIT} )?'
            set: {event_type: unit}
            map:
              action: {from: verb, values: {Started|Starting|Reached target|Failed to start: start, Stopped|Stopping|Finished: stop, Reloaded|Reloading: reload}}
              outcome: {from: verb, values: {Started|Stopped|Reloaded|Finished|Reached target: success, Failed to start: failure}}
              service: $entity_id
              activity: {from: verb, values: {Started|Failed to start: application_lifecycle.start, Stopped: application_lifecycle.stop, Reloaded: application_lifecycle.restart}}
          - match: 'Time has been changed'
            set: {action: time_change, severity: low}
          - use: pam
