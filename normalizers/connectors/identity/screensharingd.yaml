title: macOS Screen Sharing
about: Authentication of viewers.
programs: [screensharingd]
set: {vendor: Apple, product: Screen Sharing, activity: application_lifecycle.other, event_type: screen_sharing}
formats:
  - decode: text
    detect: 'Authentication: [A-Z]++ :: User Name: '
    rules:
      - match: 'Authentication: (?P<outcome>FAILED|SUCCEEDED) :: User Name: (?:N/A|%{REST:user}) :: Viewer Address: (?P<src_ip>[^ ]++) :: Type: (?P<type>[^:]*+)$'
        set: {event_type: authentication, action: login, activity: authentication.logon}
        map: {severity: {from: outcome, values: {FAILED: medium}}}
