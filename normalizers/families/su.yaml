about: What the Linux and BSD versions of su log. The user is the account that ran it.
rules:
  - match:
      - 'FAILED SU \(to (?P<target_user>[^ )]++)\) (?P<user>[^ ]++) on (?P<tty>.*)'
      - 'FAILED su for (?P<target_user>[^ ]++) by (?P<user>[^ ]++)'
      - 'BAD SU (?P<user>[^ ]++) to (?P<target_user>[^ ]++)(?: on (?P<tty>.*))?'
      - 'failed: (?P<tty>[^ ]++) changing from (?P<user>[^ ]++) to (?P<target_user>[^ ]++)'
      - '''su (?P<target_user>[^'']++)'' failed for (?P<user>[^ ]++) on (?P<tty>.*)'
      - '- (?P<tty>/dev/[^ ]++|pts/\d++|tty\w++|\?\?\?) (?P<user>[^ :]+)[:-](?P<target_user>[^ :]++)$'
    set: {event_type: authentication, action: su, activity: authentication.logon, outcome: failure, severity: medium}
    map: {target_user: target_user}
    rules: &once
      # The su of shadow-utils writes this line as well as one in words.
      - {when: '$message~[+-] ', set: {activity: other}}
  - match:
      - '\(to (?P<target_user>[^ )]++)\) (?P<user>[^ ]++) on (?P<tty>.*)'
      - 'Successful su for (?P<target_user>[^ ]++) by (?P<user>[^ ]++)'
      - '(?P<user>[^ ]++) to (?P<target_user>[^ ]++) on (?P<tty>/dev/.*)'
      - 'ok: (?P<tty>[^ ]++) changing from (?P<user>[^ ]++) to (?P<target_user>[^ ]++)'
      - '''su (?P<target_user>[^'']++)'' succeeded for (?P<user>[^ ]++) on (?P<tty>.*)'
      - '\+ (?P<tty>/dev/[^ ]++|pts/\d++|tty\w++|\?\?\?) (?P<user>[^ :]+)[:-](?P<target_user>[^ :]++)$'
    set: {event_type: authentication, action: su, activity: authentication.logon, outcome: success, severity: low}
    map: {target_user: target_user}
    rules: *once
