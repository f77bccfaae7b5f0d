- raw: 'Result description: Blocked\r\nName: Sample\r\nUser: PC1\ines (Initiator)\r\nObject: C:\new\x.exe'
  expect: {event_class: detection_finding, activity: create, disposition: blocked, user: 'PC1\ines', file_name: 'C:\new\x.exe', outcome: failure}
- raw: 'CEF:0|KasperskyLab|SecurityCenter|14|GNRL_EV_VIRUS_FOUND|Malicious object detected|4|dhost=pc1'
  expect: {event_class: detection_finding, activity: create, host: pc1}
- raw: 'Event type: party'
  rejected: true
- raw: 'CEF:0|KasperskyLab|SecurityCenter|15.1|KLSRV_HOST_STATUS_WARNING|Device status is Warning|2|dhost=pc1'
  expect: {event_class: application_lifecycle, activity: other, host: pc1}
