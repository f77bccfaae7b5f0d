title: Bitdefender GravityZone
about: Endpoint events in CEF from the cloud console, and as JSON from the appliance.
programs: [gravityzone]
macros:
  START: 'CEF:\d\|Bitdefender\|'
set: {vendor: Bitdefender, product: GravityZone}
formats:
  # The push service's connector leaves each event in JSON quotes.
  - pattern: '"(?P<body>%{START}.*)",?'
    use: [cef, gravityzone_cef]
    detect: '"%{START}'
  - use: [cef, gravityzone_cef]
    require: deviceVendor=Bitdefender
  - pattern: '(?:\[[\w-]++\] )?(?P<body>\{.*)'
    decode: json
    require: [module, computer_name|computer_id|product_installed]
    map:
      observed_at: [timestamp, date, last_blocked]
      event_type: module
      host: computer_name
      user: [user.name, user_name]
      src_ip: source_ip
      action: [final_status, status]
      message: malware_name
      file_name: file_path
      file_hash: hash
      url: url
      malware: malware_name
      file_path: file_path
      host_id: computer_id
rules:
  - map:
      malware: BitdefenderGZMalwareName
      finding_title: [BitdefenderGZDetectionName, $malware]
      finding_id: BitdefenderGZIncidentId
      attack_ids: BitdefenderGZAttCkId
      command_line: BitdefenderGZProcessCommandLine
      disposition: $action
      activity:
        from: $event_type
        values: {
          av|avc|hd|antiexploit|network-monitor|network-sandboxing|ransomware-mitigation|exchange-malware|new-incident: detection_finding.create,
          uc|aph|dp: http_activity.other, fw: network_activity.refuse, application-control: process_activity.launch,
          device-control: inventory_info.log, install: application_lifecycle.install, uninstall: application_lifecycle.remove,
          modules: config_state.log}
        default: application_lifecycle.other
