about: What a refused login is called.
set: {event_type: authentication, action: login, activity: authentication.logon, outcome: failure, severity: medium}
