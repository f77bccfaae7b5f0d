- raw: '[wabauth] action="authentify" user="ines" client_ip="192.0.2.7" status="failure" infos="diagnostic [bad]"'
  expect: {event_type: authentication, user: ines, outcome: failure, event_class: authentication, activity: logon, vendor: WALLIX,
    product: Bastion}
- raw: 'Jun  9 14:20:01 wab sshproxy[9]: [SSH Session] session_id="s1" client_ip="192.0.2.7" target_ip="192.0.2.9" user="ines" type="KBD_INPUT" data="x\" client_ip=\"203.0.113.66"'
  expect: {src_ip: 192.0.2.7, dst_ip: 192.0.2.9, action: KBD_INPUT, event_class: process_activity, activity: other, session_id: s1}
- raw: '[audit] action="add"'
  rejected: true
- raw: '[wabaudit] action="add" type="Device" object="db-1" user="ines"'
  expect: {user: ines, event_class: entity_management, activity: create, resource: db-1, resource_type: Device}
- raw: '[SSH Session] session_id="s1" user="ines" device="db-1" account="root" type="SESSION_DISCONNECTION"'
  expect: {user: ines, event_class: network_activity, activity: close, target_user: root, session_id: s1, dst_host: db-1}
- raw: 'Jun  9 14:20:01 gw wabengine[9]: Ready'
  expect: {event_class: application_lifecycle, activity: other}
