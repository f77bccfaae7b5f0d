about: A Windows event of which only the rendered text is left. Its data is read from English messages.
rules:
  - from: "{EventID}\t{SourceName}\t{$message}"
    decode: python:windows_event.from_text
    continue: true
  - use: windows_event
