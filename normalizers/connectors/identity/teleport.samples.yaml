- raw: '{"ei":0,"event":"user.login","code":"T1000W","time":"2026-03-02T10:00:00Z","user":"ines","success":false,"addr.remote":"192.0.2.7:50100"}'
  expect: {observed_at: '2026-03-02T10:00:00Z', user: ines, src_ip: '192.0.2.7', outcome: failure, event_class: authentication,
    activity: logon, vendor: Teleport, product: Teleport, event_code: T1000W}
- raw: '2026-03-02T10:00:00Z INFO [AUDIT]     user.login addr.remote:192.0.2.7:50100 code:T1000I ei:0 event:user.login success:true user:ines'
  expect: {src_ip: '192.0.2.7', user: ines, outcome: success, event_class: authentication, activity: logon, event_code: T1000I}
- raw: '{"event":"user.login","code":200,"uid":"u1"}'
  rejected: true
