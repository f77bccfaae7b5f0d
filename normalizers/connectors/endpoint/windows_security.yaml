title: Windows event log
about: Events from the Security log and from other channels, as XML, as Event Viewer's CSV, or as `Get-WinEvent` JSON.
dates: locale
unique: true
# Event Viewer's rows have no record number.
unique_unless: Keyword
formats:
  - use: [windows_xml, windows_event]
    require: System.Channel=Security
  - use: [windows_xml, windows_event]
    priority: -1
  - decode: json
    require: [ProviderName, Id, TimeCreated, LogName|MachineName|Message]
    map:
      observed_at: [TimeCreated, TimeCreated.value]
      host: MachineName
      message: Message
      severity: {from: Level, ranges: {0: info, 1: critical, 2: high, 3: medium, 4: info}}
    rules:
      - use: windows_event
  # The first cell is the keyword in the Security log, and the level in the others.
  - pattern: '(?P<Keyword>[^,\d"<{]{2,40}+),(?P<observed_at>\d{1,4}[/.-]\d\d?[/.-]\d{2,4} \d\d?:\d\d:\d\d(?: [AaPp][Mm])?),(?P<SourceName>[^,"]++),(?P<EventID>\d{1,5}),(?P<Category>"[^"]*+"|[^,"]*+),(?P<body>.*)'
    decode: python:windows_event.message_cell
    detect: '[^,\d"<{]{2,40}+,\d{1,4}[/.-]\d\d?[/.-]\d{2,4} \d\d?:\d\d:\d\d(?: [AaPp][Mm])?,[^,"]++,\d{1,5},'
    contains: [Microsoft-Windows-, Audit, 'Information,', 'Warning,', 'Error,', 'Critical,']
    map: {message: Message, severity: Keyword}
    rules:
      - use: windows_text
