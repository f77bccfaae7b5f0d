title: Thinkst Canary
about: Canary and Canarytoken incidents from the webhook.
set: {vendor: Thinkst, product: Canary, activity: application_lifecycle.other}
formats:
  - decode: json
    require: [Description, Timestamp, CanaryID|IncidentKey|IncidentHash|AlertType]
    timezone: UTC
    set: {event_type: CanaryStatus}
    map:
      event_type: AlertType
      host: CanaryName
      src_ip: SourceIP
      dst_ip: CanaryIP
      dst_port: CanaryPort
      entity_id: [CanaryID, Token]
      action: Description
      severity: {from: AlertType, values: {CanaryIncident|CanarytokenIncident: high}, default: low}
      message: [Intro, Description]
      observed_at: Timestamp
      src_host: ReverseDNS
    rules:
      - when: AdditionalDetails.0.0=User|Username
        map: {user: AdditionalDetails.0.1}
rules:
  - when: 'AlertType~\w+Incident'
    set: {activity: detection_finding.create}
    map: {finding_title: Description, finding_id: [IncidentKey, IncidentHash]}
