title: Jellyseerr
about: The application log, with failed sign-ins.
programs: [jellyseerr]
set: {vendor: Jellyseerr, product: Jellyseerr, activity: application_lifecycle.other}
formats:
  - use: seerr
    detect: '%{SEERR_START}(?:Failed login attempt from user with incorrect (?:Jellyfin|Emby)|Failed sign-in attempt using invalid Jellyseerr|Starting Jellyseerr)'
