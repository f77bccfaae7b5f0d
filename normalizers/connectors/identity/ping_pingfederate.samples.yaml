- raw: '2026-06-09 14:20:01,120 trackingid="tid:a1" event="SSO" subject="ines" ip="192.0.2.7" status="failure"'
  expect: {user: ines, src_ip: 192.0.2.7, outcome: failure, event_class: authentication, activity: logon, vendor: Ping Identity,
    product: PingFederate}
- raw: '2026-06-09 14:20:01,120| tid:a1| SSO| ines| 192.0.2.7 | | sp1| SAML20| pf1| IdP| success| form| | 15'
  expect: {user: ines, host: pf1, outcome: success, event_class: authentication, activity: logon, service: sp1}
- raw: '2026-06-09 14:20:01,120 event="SSO"'
  rejected: true
