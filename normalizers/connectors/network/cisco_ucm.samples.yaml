- raw: '<189>7: Jun  9 14:20:01.120 UTC : %UC_AUDITLOG-5-AdministrativeEvent: %[UserID=ines][ClientAddress=192.0.2.7][EventType=UserLogging][EventStatus=Success]: Audit Event'
  expect: {user: ines, src_ip: 192.0.2.7, outcome: success,
    event_class: authentication, activity: logon, event_code: AdministrativeEvent}
- raw: '%SYS-5-RELOAD: Reload requested'
  rejected: true
- raw: '%UC_AUDITLOG-5-AdministrativeEvent: %[ UserID =ines][ ClientAddress =192.0.2.7][ EventType =GeneralConfigurationUpdate][ EventStatus =Success]'
  expect: {event_class: api_activity, activity: other, outcome: success, user: ines, src_ip: 192.0.2.7, event_code: AdministrativeEvent}
- raw: '<187>8: Jun  9 14:20:01.120 UTC : %UC_CALLMANAGER-3-EndPointUnregistered: %[DeviceName=SEP00005E005301][IPAddress=192.0.2.7]: An endpoint has unregistered'
  expect: {event_class: application_lifecycle, activity: other, entity_id: SEP00005E005301}
