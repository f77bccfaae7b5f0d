- raw: 'Incident_id=”7” Policy_Name=”Card numbers” Blocked=”Blocked” Severity=”1:High” URL=”N/A” Incident_Snapshot=”https://example.com/7”'
  expect: {message: Card numbers, outcome: failure, severity: high, url: "", event_class: data_security_finding, activity: create,
    vendor: Broadcom, product: Symantec Data Loss Prevention, disposition: blocked, rule_name: Card numbers,
    finding_title: Card numbers, finding_id: 7}
- raw: 'CEF:0|Symantec|DLP|16|7|Card numbers|5|suser=ines'
  expect: {user: ines, event_class: data_security_finding, activity: create, event_code: 7}
- raw: 'Incident_id="7" Room="B"'
  rejected: true
