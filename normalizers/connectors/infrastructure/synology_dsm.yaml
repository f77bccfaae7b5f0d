title: Synology DSM
about: Web logins, and Log Center's connection and file transfer messages.
programs: [synoscgi, winfileservice, filestation]
set: {event_type: nas, vendor: Synology, product: DSM, activity: application_lifecycle.other}
formats:
  - decode: text
    detect: 'pam_\w++\(webui:|(?:[^ :]++:\s*+)?User \[[^\]]*+\] from \[|(?:\w++ )?Event: [\w ]++, Path: '
    rules:
      - match: '(?:[^ :]++:\s*+)?User \[%{REST:user}\] from \[(?:[^(\]]*+\()?(?P<src_ip>[^)\]]*+)\)?\] failed to (?:log|sign) in'
        use: login_failure
      - match: '(?:[^ :]++:\s*+)?User \[%{REST:user}\] from \[(?:[^(\]]*+\()?(?P<src_ip>[^)\]]*+)\)?\] (?:(?:logged|signed) in|via \[[^\]]*+\] accessed)'
        use: login_success
      - {match: '(?:[^ :]++:\s*+)?Host \[(?P<src_ip>[^\]]++)\] was blocked via', use: client_refused}
      - match: '(?:\w++ )?Event: (?P<action>[\w ]++), Path: %{REST:file_name}, File/Folder: (?P<kind>\w++), Size: (?P<size>[^,]*+), User: (?P<user>[^,]*+), IP: (?P<src_ip>[^ ]++)$'
        set: {event_type: file, outcome: success}
        map:
          file_path: $file_name
          activity:
            from: $action
            values: {upload|write: file_hosting.upload, download|read: file_hosting.download, delete: file_hosting.delete, rename: file_hosting.rename,
              copy: file_hosting.copy, move: file_hosting.move}
            default: file_hosting.other
      - {match: 'pam_syno_log_fail\(\w++:auth\): Can''t get user uid \(%{REST:user}\)', use: login_failure, set: {activity: authentication.other}}
      - {when: '$message~pam_\w++\(webui:', use: pam}
      # The web API logs under a tag that names the call.
      - when: '$syslog.program~syno'
        match: '.'
        use: pam
