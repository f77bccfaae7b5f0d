title: Pradeo Mobile Threat Defense
about: Device, application and compliance events.
set: {vendor: Pradeo, product: Mobile Threat Defense}
formats:
  - decode: json
    require: [creationDate, content, source, 'type~[A-Z]\w++$']
    map:
      observed_at: creationDate
      event_type: type
      action: type
      user: user.email
      host: [device.name, content.device.name, content.deviceCompliance.device.name]
      entity_id: [device.id, id]
      message: [content.message.title, content.application.name, content.deviceCompliance.status]
      file_hash: content.application.sha256
      user_id: user.id
      host_id: device.id
    rules:
      - {when: type~\w*Compliance, set: {activity: compliance_finding.update}}
      - {when: type~\w*(?:Threat|Detection), set: {activity: detection_finding.create}}
      - {when: type~Device, set: {activity: inventory_info.log}}
      - {when: type~Application, set: {activity: software_info.log}}
      - set: {activity: entity_management.other}
