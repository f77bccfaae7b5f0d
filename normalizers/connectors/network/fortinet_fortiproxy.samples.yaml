- raw: 'date=2026-06-09 time=14:20:01 devname="px1" devid="FPXVM1" logid="0010000099" type="traffic" subtype="http-transaction" srcip=192.0.2.7 hostname="example.com" statuscode=200 user="ines"'
  expect: {domain: example.com, http_status: 200, user: ines,
    event_class: network_activity, activity: traffic, event_code: '0010000099'}
- raw: 'devname="px1" srcip=192.0.2.7'
  rejected: true
