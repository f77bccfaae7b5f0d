title: Windows events from NXLog
about: The JSON that NXLog makes of any event log channel, Sysmon included.
formats:
  - decode: json
    require: [EventID, SourceName|Channel|SourceModuleType|ProviderGuid|EventTime]
    map:
      # EventTime is local time in most versions.
      observed_at: ["{UtcTime} UTC", EventTime, EventReceivedTime]
      host: [Hostname, Computer]
      message: Message
      severity: [Severity, EventType]
    rules:
      - use: windows_event
        map: {user: [$user, AccountName]}
