title: WatchGuard Firebox
about: Traffic, proxy and event logs, as syslog or LEEF.
set: {vendor: WatchGuard, product: Firebox}
formats:
  - use: leef
    require: [deviceVendor=WatchGuard]
    map: {host: sys_name, entity_id: serial, user: [src_user, dst_user], action: disp, outcome: disp, domain: [dstname, sni, question], http_method: op, url: arg}
  - pattern: '(?P<prefix>[^="]{0,120}?)(?:\((?P<utc>[\dT:-]{19})\) )?(?:(?P<process>[\w-]++)(?:\[\d++\])?: )?msg_id="(?P<event_type>[\dA-F]{4}-[\dA-F]{4})" %{REST:message}'
    detect: '[^="]{0,160}+="[\dA-F]{4}-[\dA-F]{4}" '
    map: {observed_at: "{utc} UTC", event_code: $event_type}
    rules:
      - match: >-
          (?P<action>Allow|Deny) (?P<interfaces>.{1,100}?) (?:%{INT:length} )?(?P<protocol>[a-z][\w-]*+) (?:\d++ \d++ )?(?P<src_ip>%{IP})
          (?P<dst_ip>%{IP})(?: (?P<src_port>\d++) (?P<dst_port>\d++))?[^="]*?(?P<body> \w++=".*)?$
        map: {outcome: $action}
        rules:
          - {from: body, decode: kv, map: {user: src_user, domain: [dstname, sni, question], http_method: op, url: arg}}
      - match: '.{0,30}?user (?P<user>[^ ]++) from (?P<src_ip>[^ ]++) (?P<action>logged (?:in|out))'
rules:
  - {when: not $user, match: 'Authentication of .{1,30}? user \[%{REST:user}\] from (?P<src_ip>[^ ]++) (?:was |is )?(?P<outcome>accepted|rejected)', set: {activity: authentication.logon}}
  # A firewall user's login has been counted above; an administrator's is reported only here.
  - {when: [$action=logged in, $message~Management], set: {activity: authentication.logon, outcome: success}}
  - {when: $action=logged in, set: {activity: authentication.other}}
  - {match: 'Management user %{REST:user} from (?P<src_ip>[^ ]++) log ?in attempt was rejected', set: {activity: authentication.logon, outcome: failure}}
  - {when: $action=logged out, set: {activity: authentication.logoff}}
  - when: $dst_ip|disp
    use: traffic_verdict
    map:
      src_interface: in_if
      dst_interface: out_if
      src_nat_ip: src_ip_nat
      src_nat_port: [srcPostNATPORT, src_port_nat]
      dst_nat_ip: dst_ip_nat
      dst_nat_port: [dstPostNATPORT, dst_port_nat]
      src_bytes: sent_bytes
      dst_bytes: rcvd_bytes
      rule_name: rule_name
      application: [app, app_name]
      tls_server_name: sni
      malware: virus
      finding_title: [signature_name, virus]
    rules:
      - {when: $finding_title, set: {activity: detection_finding.create}, map: {rule_id: signature_id}}
      - {when: $http_method, use: http_method}
  - {when: '$event_code~16', match: '(?:DHCP.*? %{MAC:$src_mac})?', set: {activity: dhcp_activity.other}}
  - {when: '$event_code~02|25', set: {activity: tunnel_activity.other}}
  - {when: '$event_code~0101', set: {activity: entity_management.update}}
  - set: {activity: application_lifecycle.other}
