about: The Security log's audit events, as `windows_event` presents them.
macros: {COMMON_NAME: '(?:[^,\\]|\\.)++'}
use: windows_audit_class
map:
  user: [SubjectUserName, AccountName]
  user_id: SubjectUserSid
  user_domain: [SubjectDomainName, AccountDomain]
  session_id: [SubjectLogonId, LogonID]
  target_user: [TargetUserName, NewTargetUserName]
  target_user_id: [TargetUserSid, TargetSid]
  target_user_domain: TargetDomainName
  src_ip: [IpAddress, ClientAddress]
  src_port: IpPort
  service: ServiceName
  process: [ProcessName, CallerProcessName]
  process_path: [ProcessName, CallerProcessName]
  pid: [ProcessId, CallerProcessId, ClientProcessId]
rules:
  - when: $src_port=0
    set: {src_port: ""}
    continue: true
  - when: $pid=0
    set: {pid: ""}
    continue: true
  - continue: true
    rules:
      # In a logon the subject is the service that asked; the account that logs on is the target.
      - when: $event_code=4624|4625|4626|4627|4634|4647|4648|4649|4740|4768|4769|4770|4771|4772|4773|4776|4777|4800|4801|4802|4803|4820|4821|4964
        map:
          session_id: TargetLogonId
          logon_type: LogonType
          auth_method: [AuthenticationPackageName, PackageName]
          src_host: [WorkstationName, Workstation]
          dst_host: TargetServerName
        rules:
          # A lockout has the calling machine in place of the domain.
          - when: $event_code=4740
            set: {target_user_domain: ""}
            map: {src_host: TargetDomainName}
            continue: true
          - when: $target_user
            set: {user_id: "", user_domain: ""}
            map: {user: $target_user, user_id: $target_user_id, user_domain: $target_user_domain}
            continue: true
          - when: $event_code=4768|4769|4770|4771|4772|4773
            set: {auth_method: Kerberos}
            continue: true
          - when: [$event_code=4768|4769|4776, 'Status~0x0*+[1-9a-fA-F]']
            set: {outcome: failure}
            continue: true
          - when: Status
            map:
              reason:
                from: [SubStatus, Status]
                values: {
                  0xc0000064|0x6: unknown user, 0xc000006a|0x18: wrong password, "0xc000006d": bad user name or password,
                  "0xc000006e": account restriction, "0xc000006f": outside logon hours, "0xc0000070": workstation not allowed,
                  0xc0000071|0x17: password expired, "0xc0000072": account disabled, 0xc0000133|0x25: clock skew too great,
                  "0xc000015b": logon type not granted, "0xc0000193": account expired, "0xc0000224": password must change,
                  "0xc0000234": account locked out, "0xc000005e": no logon server, "0x7": unknown service,
                  "0xc": refused by policy, "0xe": encryption type not supported, "0x12": credentials revoked, "0x20": ticket expired}
      - when: $event_code=4688
        set: {pid: ""}
        map:
          process: NewProcessName
          process_path: NewProcessName
          pid: NewProcessId
          command_line: CommandLine
          parent_process: ParentProcessName
          parent_pid: ProcessId
          message: [$message, CommandLine]
      - when: $event_code~515\d$|5031
        map:
          process: Application
          process_path: Application
          pid: ProcessID
          src_ip: SourceAddress
          src_port: SourcePort
          dst_ip: DestAddress
          dst_port: DestPort
          protocol: Protocol
          rule_id: FilterRTID
          direction: {from: Direction, values: {"%%14592|Inbound": inbound, "%%14593|Outbound": outbound}}
          disposition: {from: $activity, values: {open|listen: allowed, refuse: blocked}}
      - when: $event_code=5140|5142|5143|5144|5145
        set: {resource_type: share}
        map: {resource: ShareName, file_name: RelativeTargetName, file_path: RelativeTargetName}
      - when: $event_code=4657
        map:
          registry_path: ['{ObjectName}\{ObjectValueName}', ObjectName]
          registry_data: NewValue
          activity:
            from: OperationType
            values: {"%%1904|New registry value created": registry_value_activity.set, "%%1906|Registry value deleted": registry_value_activity.delete}
      - when: [$event_class=resource_activity, ObjectType=File]
        map:
          file_name: ObjectName
          file_path: ObjectName
          activity: {from: $event_code, values: {4656|4663: file_activity.open, "4659": file_activity.delete, 4670|4907: file_activity.set_security}, default: file_activity.other}
        rules:
          - when: $event_code=4663
            map:
              activity:
                from: AccessMask
                values: {"0x1": file_activity.read, 0x2|0x4|0x6: file_activity.update, "0x10000": file_activity.delete, 0x8|0x80: file_activity.get_attributes,
                  0x10|0x100: file_activity.set_attributes, "0x20000": file_activity.get_security, 0x40000|0x80000: file_activity.set_security}
      - when: [$event_class=resource_activity, ObjectType=Key]
        map:
          registry_path: ObjectName
          activity: {from: $event_code, values: {4670|4907: registry_key_activity.set_security}, default: registry_key_activity.other}
        rules:
          - when: $event_code=4663
            map:
              activity:
                from: AccessMask
                values: {0x1|0x8: registry_key_activity.read, "0x2": registry_key_activity.modify, "0x4": registry_key_activity.create, "0x10000": registry_key_activity.delete}
      - when: $event_code=4697
        map: {file_name: [ServiceFileName, Service File Name]}
      - when: $event_class=scheduled_job_activity
        map: {service: TaskName}
      # The target is the group, and the account that joins or leaves it is the member.
      - when: $event_class=group_management
        set: {target_user: "", target_user_id: "", target_user_domain: ""}
        map: {group: TargetUserName, group_id: TargetSid, target_user: MemberName, target_user_id: MemberSid}
        rules:
          - from: MemberName
            match: '[Cc][Nn]=%{COMMON_NAME:$target_user}'
      - when: $event_code~627[2-9]$
        map: {src_ip: CallingStationID, src_mac: CallingStationID, auth_method: AuthenticationType, rule_name: NetworkPolicyName, reason: Reason}
      - when: $event_code=4778|4779
        map: {src_host: ClientName}
      - map:
          resource: [ObjectName, ObjectDN, TargetName, DomainName, KeyName, DeviceDescription]
          resource_type: [ObjectType, ObjectClass]
          file_path: [LinkName, KeyFilePath]
          rule_name: RuleName
          rule_id: RuleId
  - when: $event_code~47[2-6]\d$|4781
    map: {entity_id: TargetSid}
    continue: true
  - when: not $user
    map: {user: TargetUserName}
    continue: true
  - map:
      outcome: {from: $event_code, values: {4624|6272: success, 4625|4771|4772|4773|4777|4825|5031|5152|5155|5157|5159|6273: failure}}
      severity: {from: $outcome, values: {failure: medium}}
    continue: true
  - map:
      severity:
        from: $event_code
        values:
          4648|4672|4722|4723|4725|4738|4741|4742|4743|5152|5157: low
          4616|4697|4698|4702|4720|4724|4726|4728|4732|4739|4740|4756|4781|4946|4947|4948|4950: medium
          4649|4706|4713|4719|4765|4766|4794|4964|5025: high
      event_type:
        from: $event_code
        values:
          4624|4625|4648|4649|4768|4769|4770|4771|4772|4773|4776|4777|4825|4964|6272|6273: authentication
          4627|4634|4647|4778|4779|4800|4801|4802|4803: session
          4672|4673|4674|4703|4704|4705|4717|4718: privilege
          4688|4689|4696: process
          4697: service
          4698|4699|4700|4701|4702: scheduled_task
          4720|4722|4723|4724|4725|4726|4738|4740|4741|4742|4743|4765|4766|4767|4781|4794|4798: account
          4727|4728|4729|4730|4731|4732|4733|4734|4735|4737|4744|4745|4746|4747|4748|4749|4750|4751|4752|4753: group
          4754|4755|4756|4757|4758|4759|4760|4761|4762|4763|4764|4799: group
          4656|4658|4659|4660|4663|4664|4670|4690|4907: object_access
          4657: registry
          4662|5136|5137|5138|5139|5141: directory
          5140|5142|5143|5144|5145: share
          5031|5152|5154|5155|5156|5157|5158|5159: network
          4706|4707|4713|4716|4719|4739|4946|4947|4948|4950|5025: policy
          5376|5377|5379|5381|5382: credential
          4886|4887|4888: certificate
          4608|4609|4610|4611|4614|4616|4622|6416: system
      action:
        from: $event_code
        values: {
          4624|4625|6272|6273: login, 4634|4647: logout, 4648: explicit_login, 4649: replay_detected, 4627: group_membership,
          4768|4772: kerberos_tgt, 4769|4773: kerberos_service_ticket, 4770: kerberos_renewal, 4771: kerberos_preauthentication,
          4776|4777: credential_validation, 4825: remote_desktop_login, 4964: special_group_login,
          4778: session_reconnect, 4779: session_disconnect, 4800: workstation_lock, 4801: workstation_unlock,
          4802: screen_saver_start, 4803: screen_saver_stop,
          4672: special_privileges, 4673|4674: privilege_use, 4703: token_adjust, 4704|4717: right_grant, 4705|4718: right_revoke,
          4688: process_create, 4689: process_exit, 4696: token_assign, 4697: service_install,
          4698: task_create, 4699: task_delete, 4700: task_enable, 4701: task_disable, 4702: task_update,
          4720: user_create, 4722: user_enable, 4723: password_change, 4724|4794: password_reset, 4725: user_disable,
          4726: user_delete, 4738: user_change, 4740: lock, 4767: unlock, 4781: rename, 4765|4766: sid_history_add,
          4741: computer_create, 4742: computer_change, 4743: computer_delete, 4798|4799: membership_list,
          4727|4731|4744|4749|4754|4759: group_create, 4730|4734|4748|4753|4758|4763: group_delete,
          4735|4737|4745|4750|4755|4760|4764: group_change, 4728|4732|4746|4751|4756|4761: member_add,
          4729|4733|4747|4752|4757|4762: member_remove,
          4656|4659: handle_request, 4658: handle_close, 4690: handle_duplicate, 4662|4663: object_access, 4664: link_create,
          4660|5141: object_delete, 4670|4907: permissions_change, 4657: registry_set,
          5136: object_change, 5137: object_create, 5138: object_restore, 5139: object_move,
          5140|5145: share_access, 5142: share_create, 5143: share_change, 5144: share_delete,
          5154|5156|5158: allow, 5031|5152|5155|5157|5159: block,
          4706: trust_create, 4707: trust_delete, 4716: trust_change, 4713|4739: policy_change, 4719: audit_policy_change,
          4946|4947|4948|4950: firewall_change, 5025: firewall_stop,
          5376: credential_backup, 5377: credential_restore, 5379|5381|5382: credential_read,
          4886: certificate_request, 4887: certificate_issue, 4888: certificate_deny,
          4608: startup, 4609: shutdown, 4610|4611|4614|4622: package_load, 4616: time_change, 6416: device_connect}
