title: ConfigServer Login Failure Daemon
about: Blocks, logins and alerts from lfd, part of ConfigServer Security & Firewall.
programs: [lfd]
set: {vendor: ConfigServer, product: lfd, activity: application_lifecycle.other, event_type: lfd}
formats:
  - decode: text
    rules:
      - match: '(?:\((?P<service>[\w-]++)\) )?.*?(?:from|triggered by|\*Port Scan\* detected from) %{IP:src_ip}(?: \((?P<location>[^)]*+)\))?(?=.*\*Blocked in csf\*)(?:.*\[(?P<trigger>[A-Z_\d]++)\]$)?'
        when: '$message~.*\*Blocked in csf\*'
        use: client_refused
        set: {activity: network_remediation_activity.isolate}
        map: {rule_name: trigger, service: service}
      - {match: '\*(?:SSH login|WHM/cPanel \w++ access)\* from (?P<src_ip>[^ ]++)(?: into the (?P<user>[^ ]++) account)?', use: login_success}
      - {match: '(?:Incoming|Outgoing) IP (?P<src_ip>[^ ]++) temporary block removed', set: {event_type: access_control, action: unblock, activity: network_remediation_activity.restore}}
      - match: '\*(?P<alert>Suspicious Process|Suspicious File|User Processing|Excessive Processes|System Integrity|System Exploit)\*(?: PID:\d++)?(?: PPID:\d++)?(?: Kill:\d++)?(?: User:(?P<user>[^ ]++))?'
        set: {event_type: alert, action: alert, activity: detection_finding.create, severity: medium}
        map: {finding_title: alert}
