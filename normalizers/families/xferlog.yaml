about: The transfer log that WU-FTPD introduced and other FTP servers also write.
pattern: >-
  (?:%{CTIME:observed_at} )?%{INT:seconds} (?P<src_ip>[^ ]++) %{INT:bytes} %{REST:file_name} (?P<transfer_type>[ab]) (?P<special_action>[CUT_]++)
  (?P<direction>[oid]) (?P<access_mode>[agr]) (?P<user>[^ ]++) (?P<service>\w++) (?P<authentication_method>[01]) (?P<ident>[^ ]++)(?: (?P<completion>[ci]))?
set: {event_type: transfer}
map:
  action: {from: direction, values: {o: download, i: upload, d: delete}}
  outcome: {from: completion, values: {c: success, i: failure}}
  activity: {from: direction, values: {o: ftp_activity.get, i: ftp_activity.put, d: ftp_activity.delete}}
  file_path: $file_name
  file_size: bytes
