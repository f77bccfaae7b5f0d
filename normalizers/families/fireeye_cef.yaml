about: What FireEye and Trellix appliances add to CEF.
set: {activity: detection_finding.create}
map:
  event_type: name
  host: [dvchost, dvc]
  message: [sname, IOC Name]
  entity_id: externalId
  # HX writes /Success to mean that the detection worked.
  outcome: act
  finding_title: [sname, IOC Name, name]
  finding_id: externalId
  malware: sname
  rule_id: sid
  file_sha256: [sha256sum, flexString1]
