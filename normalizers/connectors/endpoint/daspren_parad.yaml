title: Daspren Parad
about: Ransomware detections.
set: {vendor: Daspren, product: Parad, activity: detection_finding.create}
formats:
  - decode: json
    require: [parad_version, machine_name|executable]
    set: {event_type: detection}
    map:
      observed_at: time
      host: machine_name
      process: executable
      file_name: fullpath
      file_hash: hash
      message: message
      severity: level
      pid: pid
      file_path: fullpath
