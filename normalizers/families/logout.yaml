about: What the end of a login is called.
set: {event_type: authentication, action: logout, activity: authentication.logoff, outcome: success}
