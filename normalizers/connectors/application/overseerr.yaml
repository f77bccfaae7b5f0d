title: Overseerr
about: The application log, with failed sign-ins.
programs: [overseerr]
set: {vendor: Overseerr, product: Overseerr, activity: application_lifecycle.other}
formats:
  - use: seerr
    detect: '%{SEERR_START}(?:Failed sign-in attempt (?:using invalid Overseerr|by (?:unimported )?Plex|from Plex)|Starting Overseerr)'
