- raw: '<EPOevent><MachineInfo><MachineName>pc1</MachineName></MachineInfo><SoftwareInfo><Event><Severity>3</Severity><CommonFields><ThreatCategory>av.detect</ThreatCategory><ThreatActionTaken>blocked</ThreatActionTaken></CommonFields></Event></SoftwareInfo></EPOevent>'
  expect: {event_class: detection_finding, activity: create, disposition: blocked, event_type: av.detect, host: pc1, outcome: failure, severity: high}
- raw: '<UpdateEvents><MachineInfo><MachineName>pc1</MachineName></MachineInfo></UpdateEvents>'
  expect: {event_class: application_lifecycle, activity: other, event_type: product}
- raw: '<EPOevent><Name>x</Name></EPOevent>'
  rejected: true
