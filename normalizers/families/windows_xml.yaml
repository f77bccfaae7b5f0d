about: The System element of a Windows event in XML.
decode: xml
require: [System.EventID, System.Provider|System.Channel]
timezone: UTC
map:
  observed_at: [System.TimeCreated.SystemTime, EventData.UtcTime]
  host: System.Computer
  message: RenderingInfo.Message
  severity: {from: System.Level, ranges: {0: info, 1: critical, 2: high, 3: medium, 4: info}}
