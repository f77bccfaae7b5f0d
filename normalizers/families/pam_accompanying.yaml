about: PAM's lines in the log of a service that reports each login itself, so that an attempt counts once.
use: pam
rules:
  - {when: $event_class=authentication, set: {activity: authentication.other}}
