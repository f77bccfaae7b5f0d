- raw: '<28>1 2026-06-09T14:20:01.5Z store-1 tidyd 90 LATE [job@32473 name="night"] finished late'
  expect: {observed_at: 2026-06-09T14:20:01.500Z, host: store-1, process: tidyd, severity: medium, message: finished late}
- raw: 'Jun  9 14:20:02 store-1 daemon.err tidyd[90]: no space'
  expect: {observed_at: 2026-06-09T14:20:02Z, host: store-1, process: tidyd, severity: high, message: no space}
- raw: 'no header at all'
  expect: {event_type: syslog, message: no header at all}
  detected: false
- raw: '<30>Jun  9 14:20:01 gate kettled[9]: message repeated 3 times: [ water is low]'
  expect: {count: 3}
