about: What a Junos event means, from its tag. Use it after `junos`.
rules:
  - when: 'tag~(?:RT_FLOW|APPTRACK|FLOW|PFE_FW)_'
    use: traffic_verdict
    rules:
      - {when: tag~\w*SESSION_CREATE, set: {activity: network_activity.open}}
      - {when: tag~\w*SESSION_CLOSE, set: {activity: network_activity.close}}
  - when: 'tag~RT_SCREEN|IDP_(?:ATTACK|APPDDOS)|AV_VIRUS|AAMW_(?:MALWARE|HOST_INFECTED|ACTION)|SRX_AAMW|SECINTEL_ACTION'
    use: traffic_verdict
    set: {activity: detection_finding.create}
    rules:
      - {when: tag~AV_, map: {malware: name, finding_title: name}}
  - {when: tag~WEBFILTER_URL, use: traffic_verdict, set: {activity: http_activity.unknown}, map: {domain: [$domain, url]}}
  - {when: tag~ANTISPAM, use: traffic_verdict, set: {activity: email_activity.scan}}
  - {when: tag=LOGIN_FAILED|SSHD_LOGIN_FAILED|WEB_AUTH_FAIL|WEB_AUTH_SUCCESS|UI_LOGIN_EVENT|DYNAMIC_VPN_AUTH_OK|DYNAMIC_VPN_AUTH_FAIL, set: {activity: authentication.logon}}
  - {when: 'tag~FWAUTH_(?:[A-Z]++_USER_AUTH|WEBAUTH)_FAIL', set: {activity: authentication.logon, outcome: failure}}
  - {when: 'tag~FWAUTH_(?:[A-Z]++_USER_AUTH|WEBAUTH)_(?:ACCEPTED|OK|SUCCESS)', set: {activity: authentication.logon, outcome: success}}
  - {when: tag=UI_LOGOUT_EVENT, set: {activity: authentication.logoff}}
  - {when: 'tag~\w*?(?:LOGIN|AUTH)', set: {activity: authentication.other}}
  - {when: tag~UI_(?:CMDLINE|NETCONF_CMD|JUNOSCRIPT_CMD), set: {activity: api_activity.other}}
  - {when: tag~UI_(?:COMMIT|CFG|LOAD), set: {activity: entity_management.update}}
  - {when: tag~KMD_|RT_IPSEC|IKE_, map: {activity: {from: tag, values: {KMD_VPN_UP_ALARM_USER|KMD_PM_SA_ESTABLISHED: tunnel_activity.open, KMD_VPN_DOWN_ALARM_USER: tunnel_activity.close}, default: tunnel_activity.other}}}
  - {when: tag~RPD_|BGP_|BFDD_|LACPD?_|SNMP_TRAP_LINK|L2ALD_|RT_|CONTENT_FILTERING, set: {activity: network_activity.other}}
  # SSHD_LOGIN_FAILED and UI_LOGIN_EVENT count the attempts that sshd also reports.
  - {when: [$event_class=authentication, $activity=logon], set: {activity: authentication.other}}
  - {when: $event_class}
  - {when: [$src_ip, $dst_ip], use: traffic_verdict}
  - {when: $command_line, set: {activity: process_activity.launch}}
  - set: {activity: application_lifecycle.other}
