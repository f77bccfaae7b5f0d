- raw: '[2026-06-09T14:20:01.120Z] I santad: action=EXEC|decision=DENY|reason=BINARY|user=ines|path=/tmp/x|args=x decision=ALLOW'
  expect: {event_class: process_activity, activity: launch, disposition: blocked, event_type: exec, outcome: failure, user: ines, file_name: /tmp/x}
- raw: '[2026-06-09T14:20:01.120Z] I santad: action=WRITE|path=/etc/hosts|process=vi'
  expect: {event_class: file_activity, activity: update, action: write, process: vi}
- raw: 'action=EXEC|team=blue'
  rejected: true
