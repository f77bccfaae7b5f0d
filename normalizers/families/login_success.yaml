about: What an accepted login is called.
set: {event_type: authentication, action: login, activity: authentication.logon, outcome: success}
