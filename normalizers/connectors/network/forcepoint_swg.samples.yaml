- raw: 'vendor=Forcepoint product=Security action=blocked user=ines src_host=192.0.2.7 dst_host=example.com http_method=GET'
  expect: {user: ines, domain: example.com, outcome: failure,
    event_class: http_activity, activity: get, disposition: blocked}
- raw: 'vendor=Other action=blocked'
  rejected: true
