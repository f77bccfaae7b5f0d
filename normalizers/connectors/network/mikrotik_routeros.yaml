title: MikroTik RouterOS
about: Firewall, login, DHCP and configuration messages.
macros:
  TOPICS: '(?P<event_type>[a-z][a-z\d-]*+)(?:,[a-z\d-]++){0,3}?,(?P<severity>info|warning|error|critical|debug)(?P<topics>(?:,[a-z-]++)*+):? '
  PACKET: '(?:(?P<prefix>.{1,60}?) ++)??(?P<chain>[\w-]++): in:(?P<in_interface>.{1,80}?) out:(?P<out_interface>[^,]++), '
set: {vendor: MikroTik, product: RouterOS}
formats:
  - pattern:
      - '%{TOPICS}%{REST:message}'
      - '(?=%{PACKET}|login failure for user |user [^ ]++ logged (?:in|out) from [^ ]++ via )%{REST:message}'
    detect: ['%{TOPICS}', '(?:[\w:-]++ ++){0,3}?in:[^,]{1,80} out:[^,]++, (?:connection-|src-mac|proto)']
    set: {event_type: system, activity: application_lifecycle.other}
    rules:
      - match: '%{PACKET}.{0,160}?\bproto (?P<protocol>\w++)(?: \((?P<flags>[^()]*+)\))?, (?P<src_ip>[^ ,>]+)->(?P<dst_ip>[^ ,]++)'
        set: {event_type: firewall, action: log, activity: network_activity.traffic, disposition: logged}
        map: {src_interface: in_interface, rule_name: prefix}
        rules:
          - {match: '.{0,240}?\bsrc-mac %{MAC:$src_mac}', continue: true}
          - {when: 'not out_interface~\(', map: {dst_interface: out_interface}, continue: true}
          - {when: 'prefix~(?i:.*(?:drop|block|deny|reject))', set: {action: block, outcome: failure, activity: network_activity.refuse, disposition: blocked}}
      - {match: 'login failure for user %{REST:user} from (?P<src_ip>[^ ]++) via (?P<service>[\w-]++)$', use: login_failure}
      - {match: 'user %{REST:user} logged in (?:from (?P<src_ip>[^ ]++) )?via (?P<service>[\w-]++)$', use: login_success}
      - {match: 'user %{REST:user} logged out (?:from (?P<src_ip>[^ ]++) )?via (?P<service>[\w-]++)$', use: logout}
      - {match: '<(?P<src_ip>[^ >]++)>: user %{REST:user} authentication failed', use: login_failure}
      - match: '[^ ]++ (?P<action>assigned|deassigned) (?P<src_ip>[^ ]++) (?:to|for|from) (?P<entity_id>%{MAC})'
        use: dhcp_message
        map: {src_mac: $entity_id}
      - match: '.{1,80}? (?P<action>added|changed|removed|moved) by (?:[^ :]++:)?(?P<user>[\w.-]++)(?:@(?P<src_ip>%{IP}))?'
        set: {event_type: configuration}
        map:
          activity: {from: $action, values: {added: entity_management.create, changed: entity_management.update, removed: entity_management.delete, moved: entity_management.move}}
