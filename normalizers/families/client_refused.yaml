about: What it is called when an application bans or turns away a client.
set: {event_type: access_control, action: block, activity: network_activity.refuse, disposition: blocked, outcome: failure, severity: medium}
