- raw: 'CEF:0|Varonis Inc.|DatAdvantage|8.6|1|File deleted|5|cat=Alert duser=ines dvc=192.0.2.7 cs2=Mass delete'
  expect: {user: ines, src_ip: 192.0.2.7, message: Mass delete, event_class: detection_finding, activity: create, vendor: Varonis,
    product: DatAlert, event_code: 1, host_ip: 192.0.2.7, rule_name: Mass delete, finding_title: Mass delete}
- raw: 'CEF:0|Varonis|DatAdvantage|8.6|2|Alert|High|outcome=Success'
  expect: {outcome: success, severity: high, event_class: detection_finding, activity: create, event_code: 2, rule_name: Alert,
    finding_title: Alert}
- raw: 'CEF:0|Larkspur|Gate|1|1|Alert|5|src=192.0.2.7'
  rejected: true
