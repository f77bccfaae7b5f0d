about: The details that `cisco_firewall` captured, and the class of the messages that their id alone explains.
map:
  event_code: message_id
  src_interface: src_interface
  dst_interface: dst_interface
  direction: direction
  rule_name: access_list
  reason: reason
  total_bytes: bytes
  session_id: connection_id
  command_line: command
rules:
  - {when: [not $user, src_identity], from: src_identity, match: '(?P<user>[^\\,]++\\[^,]++)', continue: true}
  # One attempt writes several messages. A failure is counted at the AAA verdict, and a success where the session starts.
  - continue: true
    map:
      activity:
        from: message_id
        values:
          113005|113015|113016|113017|109006|605005|113039|716001|713228|109005: authentication.logon
          113019|611103|109012: authentication.logoff
          113004|113012|113013|113014|113021|605004|611101|611102|716038|716039|716040|109001|109011|315011: authentication.other
          113006: account_change.lock
          113007: account_change.enable
          502101: account_change.create
          502102: account_change.delete
          502103: authorize_session.assign_privileges
          502111: entity_management.create
          502112: entity_management.delete
          602303|713120|750006|722022|722033: tunnel_activity.open
          602304|750007|722023|722037|716002|713259|713050: tunnel_activity.close
          725001|725002|725003: network_activity.open
          725007: network_activity.close
          725006|725014: network_activity.fail
          199002|199005: application_lifecycle.start
          199001|199006: application_lifecycle.restart
  - {when: [$action=authorization|accounting, $event_class=authentication], set: {activity: authentication.other}}
  - {when: message_id=113039|716001|713228, set: {outcome: success}}
  - {when: message_id=113016|113017, set: {outcome: failure}}
  # The first three digits of an id name its class in Cisco's guide.
  - when: [not $event_class, message_id]
    rules:
      - {when: message_id~109|113|605|611, set: {activity: authentication.other}}
      - {when: 'message_id~316|320|402|404|501|602|702|71[3-6]|718|72[02]|73[47]|75[0-2]', set: {activity: tunnel_activity.other}}
      - {when: message_id~400|401|733, set: {activity: detection_finding.create}}
      - {when: 'message_id~10[68]|110|20[12]|209|30[2-5]|31[3478]|32[256]|338|40[5-9]|41[0-9]|43[04]|50[078]|60[78]|710|725', set: {activity: network_activity.other}}
      - {when: message_id~111|112|208|308, set: {activity: api_activity.other}}
      - set: {activity: application_lifecycle.other}
