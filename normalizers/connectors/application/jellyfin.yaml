title: Jellyfin
about: The media server's log, with logins.
programs: [jellyfin]
set: {event_type: application, vendor: Jellyfin, product: Jellyfin, activity: application_lifecycle.other}
formats:
  - use: serilog_line
    detect: '\[[\d :.+-]++\] \[[A-Z]{3}\] (?:\[\d++\] )?(?:Jellyfin\.|Emby\.|MediaBrowser\.|Authentication request for )'
  - decode: text
rules:
  - match: 'Authentication request for (?:"%{REST:user}"|%{REST:user}) has been denied(?: because [^(]*+| )\(IP: "?(?P<src_ip>[^" )]++)"?\)\.?$'
    use: login_failure
  - {match: 'Authentication request for (?:"%{REST:user}"|%{REST:user}) has succeeded\.?$', use: login_success}
