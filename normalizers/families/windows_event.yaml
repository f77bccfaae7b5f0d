about: A Windows event in any of its forms, by provider and id.
view: view
set: {event_type: windows_event, vendor: Microsoft, product: Windows}
map:
  action: winlog.event_id
  event_code: winlog.event_id
  event_provider: winlog.provider_name
  # Winlogbeat and Event Viewer give the keyword in the language of the machine.
  outcome:
    from: winlog.keywords
    values:
      Audit Success|Überwachung erfolgreich|Succès de l’audit|Succès de l'audit|Auditoría correcta|Controllo riuscito: success
      Sucesso da Auditoria|Auditoria com êxito|Controle geslaagd|Sukcesy inspekcji|Аудит успеха|成功の監査|审核成功|稽核成功|감사 성공: success
      Audit Failure|Überwachung gescheitert|Échec de l’audit|Échec de l'audit|Error de auditoría|Controllo non riuscito: failure
      Falha de Auditoria|Falha da Auditoria|Controle mislukt|Niepowodzenie inspekcji|Аудит отказа|失敗の監査|审核失败|稽核失敗|감사 실패: failure
rules:
  - continue: true
    rules:
      - {when: $event_provider=Microsoft-Windows-Sysmon|Linux-Sysmon, use: sysmon_event}
      - {when: $event_provider~Microsoft-Windows-Security-Auditing, use: windows_audit}
      - use: windows_channels
  # An event that names no account or process of its own has those that logged it.
  - when: not $user
    map: {user: winlog.user.name, user_id: [$user_id, winlog.user.identifier], user_domain: winlog.user.domain}
    continue: true
  - when: [not $user_id, '$user=NT AUTHORITY\SYSTEM']
    set: {user_id: S-1-5-18}
    continue: true
  - when: [not $pid, not $process_path]
    map: {pid: winlog.process.pid}
