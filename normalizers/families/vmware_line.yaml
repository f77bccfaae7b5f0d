about: The line format of VMware's C++ services, read from `message`.
use: vmware_prefix
macros:
  ORIGINATOR: '\[Originator@\d++ (?P<context>(?:[^\]]*? user=(?P<user>[^\]: ]++))?[^\]]*+)\] ?'
  SOCKET: '<TCP ''(?P<src_ip>[^ '']++) ?: ?(?P<src_port>\d++)''>, <TCP ''(?P<dst_ip>[^ '']++) ?: ?(?P<dst_port>\d++)''>'
  AT: '(?:@(?P<src_ip>%{IP}))'
rules:
  - {from: context, match: '.*?\bsid=(?P<$session_id>\w++)', continue: true}
  - match: '(?:Event %{INT:event_number} : |\[\w+Correlator\] \d++us: \[[\w.]++\] )?%{REST:detail}'
    continue: true
    rules:
      # The password check is followed by an event that reports the login itself.
      - {from: detail, match: 'Accepted password for user (?P<user>[^ ]++) from (?P<src_ip>[^ ]++)', use: login_success, set: {activity: authentication.other}}
      - {from: detail, match: 'Rejected password for user %{REST:user} from (?P<src_ip>[^ ]++)', use: login_failure, set: {activity: authentication.other}}
      - from: detail
        match:
          - 'User (?P<user>[^ ]+)%{AT} logged in(?: as %{REST:$user_agent})?'
          - 'Successful login %{REST:user} from (?P<src_ip>[^ ]++) at '
          - 'SSH session was opened for ''?(?P<user>[^ '']+)%{AT}'
        use: login_success
      - from: detail
        match:
          - '(?:Cannot login (?:user )?|SSH login has failed for ''?)%{REST:user}%{AT}(?:''?\.?|: [\w ]++)$'
          - 'Failed login %{REST:user} from (?P<src_ip>[^ ]++) at '
          - 'User %{REST:user}%{AT} failed to log in'
        use: login_failure
      - from: detail
        match: ['User (?P<user>[^ ]+)%{AT} logged out(?: \((?>.*?, user agent: )%{REST:$user_agent}\))?', 'SSH session was closed for ''?(?P<user>[^ '']+)%{AT}']
        use: logout
      - {from: detail, match: '\[Auth\]: User (?P<user>[^ ]++)', set: {activity: authentication.other}}
      - {from: detail, match: '(?:Launching binary: %{REST:$command_line}|(?:Util: )?ForkExec\(%{REST:$command_line}\))', set: {activity: process_activity.launch}}
      - {from: detail, match: 'Account (?P<$target_user>[^ ]++) was created on host', set: {activity: account_change.create}}
      - {from: detail, match: 'Account (?P<$target_user>[^ ]++) was removed on host', set: {activity: account_change.delete}}
      - {from: detail, match: 'Password was changed for account (?P<$target_user>[^ ]++)', set: {activity: account_change.password_change}}
      - {from: detail, match: 'Remote access for ESXi local user account ''(?P<$target_user>[^'']++)'' has been locked', set: {activity: account_change.lock}}
      - {from: detail, match: 'Permission (?:created|changed) for (?P<$target_user>.+?) on (?P<$resource>[^,]++)', set: {activity: user_access.assign_privileges}}
      - {from: detail, match: 'Permission rule removed for (?P<$target_user>.+?) on ', set: {activity: user_access.revoke_privileges}}
      - {from: detail, match: '(?:(?P<$service>SSH) access|The ESXi command line (?P<$service>shell)) has been enabled', set: {activity: application_lifecycle.enable}}
      - {from: detail, match: '(?:(?P<$service>SSH) access|The ESXi command line (?P<$service>shell)) has been disabled', set: {activity: application_lifecycle.disable}}
      - {from: detail, match: 'Connect(?:ed|ion) to [^ ]++ \((?P<url>/[^ )]*+)\)', set: {activity: network_activity.other}, continue: true}
      - {from: detail, match: '(?:New/Updated endpoint added: |(?:Resolved endpoint : )?\[[^\]]++\] _serverNamespace = )(?P<url>/[^ ]*+)'}
      - {from: detail, match: '(?:[\w ]{1,40}: )?(?:Processing \w*[Ff]ile:|(?:report )?file|Loaded plugin ''[^'']*+'' from) ''?(?P<$file_path>/[^ '']++)'}
      - {from: detail, match: '[^<]*+(?:<io_obj [^<]*+)?%{SOCKET}', set: {activity: network_activity.other}}
