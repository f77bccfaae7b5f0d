title: Dockge
about: The server log, with logins.
programs: [dockge]
set: {vendor: Dockge, product: Dockge, activity: application_lifecycle.other}
formats:
  - use: kuma_log
    detect: '(?:%{ISOTIME} )?\[SERVER\] INFO: Welcome to dockge'
