title: Panda SIEMFeeder
about: Process, file, registry and network telemetry in LEEF or CEF.
timezone: UTC
set: {vendor: Panda Security, product: SIEM Feeder}
formats:
  - use: leef
    require: deviceVendor=Panda Security
    map: {event_type: eventId}
  - use: cef
    require: deviceVendor=Panda Security
    map: {observed_at: Date, host: MachineName, user: [User, LoggedUser], src_ip: [MachineIP, HostIp]}
rules:
  - map:
      process: [ParentPath, Path]
      dst_ip: [RemoteIp, IP]
      dst_port: [RemotePort, DstPort, Port]
      protocol: Protocol
      entity_id: MUID
      action: Op
      outcome: Action
      message: [MWName, ChildMWName, Params]
      file_name: [ChildPath, TargetPath, ItemPath]
      file_hash: [ChildHash, Hash, ItemHash]
      url: URL
      host_id: MUID
      malware: [MWName, ChildMWName]
      registry_path: RegKey
      activity:
        from: [Op, $event_type]
        values: {
          CreateProc|exec: process_activity.launch, LibraryLoad|loadlib: module_activity.load, PECreat|createpe|createdir|createcmp: file_activity.create,
          PEModif|modifype: file_activity.update, PEDelet|deletepe: file_activity.delete, PERenam|renamepe: file_activity.rename,
          registryc: registry_key_activity.create, registrym: registry_key_activity.modify, socket: network_activity.open, dnsops: dns_activity.query,
          urldownload: http_activity.get, alertmalware|alertpup|alertexploit|alertprodappcontrol|notblocked: detection_finding.create}
        default: process_activity.other
