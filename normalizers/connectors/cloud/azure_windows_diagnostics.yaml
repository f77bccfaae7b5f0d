title: Azure Diagnostics for Windows
about: Windows events that the diagnostics extension sends to an event hub.
set: {vendor: Microsoft, product: Windows, cloud_provider: azure}
formats:
  - decode: json
    require: [category=WindowsEventLogsTable, properties]
    map:
      observed_at: time
      event_type: {from: properties.Channel, default: windows_event}
      action: properties.EventId
      host: properties.RoleInstance
      process: properties.ProviderName
      message: properties.Description
      severity: level
      event_code: properties.EventId
      event_provider: properties.ProviderName
      pid: properties.Pid
    rules:
      - from: properties.RawXml
        decode: xml
        use: [windows_xml, windows_event]
