title: Symantec Data Loss Prevention
about: Incidents from a syslog response rule, as quoted pairs or CEF.
programs: [symantecdlpalert]
set: {vendor: Broadcom, product: Symantec Data Loss Prevention, activity: data_security_finding.create}
formats:
  - decode: python:pairs
    require: [Incident_id|Incident_ID|INCIDENT_ID, Policy_Name|POLICY|Policy]
    detect: '\w++=["”]'
    contains: [' Incident_Snapshot=', ' INCIDENT_SNAPSHOT=']
    set: {event_type: incident}
    map:
      observed_at: [Occured_On, Occurred_On, OCCURRED_ON, Reported_On]
      host: [Endpoint_Machine, ENDPOINT_MACHINE]
      process: [Application_Name, APPLICATION_NAME]
      user: [Endpoint_Username, Application_User, ENDPOINT_USERNAME]
      src_ip: [Machine_IP, MACHINE_IP, Sender]
      dst_ip: [Destination_IP, DESTINATION_IP]
      entity_id: [Incident_id, Incident_ID, INCIDENT_ID]
      action: [Blocked, BLOCKED]
      outcome: $action
      severity: {from: [Severity, SEVERITY], values: {"1:High": high, "2:Medium": medium, "3:Low": low}}
      message: [Policy_Name, POLICY, Policy]
      file_name: [File_Name, FILE_NAME]
      url: URL
      finding_title: $message
      finding_id: $entity_id
      rule_name: [Policy_Rules, POLICY_RULES, $message]
      disposition: $action
      email_from: [Sender, SENDER]
      email_to: [Recipients, RECIPIENTS]
      email_subject: [Subject, SUBJECT]
  - use: cef
    require: [deviceVendor=Symantec|Broadcom|Vontu, deviceProduct=DLP|Data Loss Prevention|Monitor]
