title: WALLIX Bastion
about: Logins, configuration changes, and SSH and RDP session events.
programs: [wabengine, wabaudit, wabauth, sshproxy, rdpproxy]
macros:
  # Some relays pass on an RFC 5424 header without its priority.
  START: '(?:%{ISOTIME:observed_at} (?P<host>[^ ]++) (?P<process>[^ ]++) (?P<pid>[^ ]++) - - |(?P<process>\w++)(?:\[%{INT:pid}\])?: )?\[(?P<log>wab\w++|(?:SSH|RDP|VNC) Session|sshproxy|rdpproxy|Vault Activity)\] '
set: {vendor: WALLIX, product: Bastion}
formats:
  - pattern: '%{START}(?P<body>.*)'
    decode: kv
    detect: '%{START}'
    map:
      event_type: {from: log, values: {wabaudit: audit, wabauth: authentication, Vault Activity: vault}, default: session}
      user: user
      src_ip: [client_ip, src_ip]
      src_port: src_port
      dst_ip: [target_ip, dst_ip]
      dst_port: dst_port
      entity_id: [session_id, object, psid]
      action: [action, type]
      outcome: [status, result]
      message: [infos, command_line, data, text, reason]
      session_id: session_id
      target_user: account
      dst_host: device
      application: service
      command_line: command_line
      reason: [diagnostic, reason]
    rules:
      - continue: true
        rules:
          - {when: log=wabauth, set: {activity: authentication.logon}}
          - {when: log=wabaudit|Vault Activity, use: change_verb, map: {resource: object, resource_type: type}}
          - map:
              activity:
                from: type
                values:
                  AUTHENTICATION_TRY: authentication.preauth
                  AUTHENTICATION_SUCCESS|AUTHENTICATION_FAILURE: authentication.other
                  SESSION_ESTABLISHED_SUCCESSFULLY|INCOMING_CONNECTION|TARGET_CONNECTION: network_activity.open
                  SESSION_DISCONNECTION|DISCONNECT|TARGET_DISCONNECTION: network_activity.close
                  CONNECTION_FAILED|TARGET_CONNECTION_FAILED: network_activity.fail
                  NEW_PROCESS: process_activity.launch
                  COMPLETED_PROCESS: process_activity.terminate
                  KBD_INPUT|FOREGROUND_WINDOW_CHANGED|TITLE_BAR: process_activity.other
                default: network_activity.other
      - {when: 'type~\w+_(?:FAILED|FAILURE|BLOCKED)$', set: {outcome: failure}, continue: true}
      - {when: $outcome=failure, set: {severity: medium}}
  - decode: text
    set: {event_type: system, activity: application_lifecycle.other}
    rules:
      - use: pam
rules:
  - map: {pid: pid}
