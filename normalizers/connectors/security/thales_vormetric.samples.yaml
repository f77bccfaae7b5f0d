- raw: '<30>1 2026-06-09T14:20:01Z db1 vee-fs 9 CGP2602E [CGP@21513 sev="ERROR" msg="Reject access" uinfo="ines,uid=1001" act="read_file" filePath="/a" denyStr="DENIED"]'
  expect: {user: ines, action: read_file, outcome: failure, severity: high, event_class: file_activity, activity: other,
    vendor: Thales, product: Vormetric, event_code: CGP2602E, disposition: blocked, file_path: /a}
- raw: '<30>1 2026-06-09T14:20:01Z db1 dsm 9 COM0313E [COM@21513 sev="ERROR" msg="no answer"]'
  expect: {event_type: agent, message: no answer, event_class: application_lifecycle, activity: other, event_code: COM0313E}
- raw: '<30>1 2026-06-09T14:20:01Z db1 app 9 ID1 - ready'
  rejected: true
