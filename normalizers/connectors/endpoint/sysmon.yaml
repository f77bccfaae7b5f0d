title: Sysmon
about: Event XML from Sysmon for Windows and for Linux.
programs: [sysmon]
unique: true
formats:
  - use: [windows_xml, windows_event]
    require: System.Provider.Name=Microsoft-Windows-Sysmon|Linux-Sysmon
    rules:
      - when: $event_type=windows_event
        map: {event_type: $event_provider}
