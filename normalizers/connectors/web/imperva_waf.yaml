title: Imperva WAF
about: Access and security events of the cloud WAF, and SecureSphere alerts.
set: {vendor: Imperva, product: WAF}
formats:
  - use: cef
    require: [deviceVendor=Incapsula]
    set: {event_type: request, user: "", process: "", user_id: "", src_bytes: ""}
    # `spt` is the origin server's port here, and `suid` the customer's account.
    map:
      observed_at: start
      src_port: cpt
      dst_ip: sip
      dst_port: spt
      domain: sourceServiceName
      http_method: requestmethod
      http_status: cn1
      referrer: ref
      user_agent: requestClientApplication
      dst_bytes: in
      rule_name: cs9
      rule_id: fileType
    rules:
      - {use: http_method, continue: true}
      - {from: ver, match: '(?P<$tls_version>[^ ]++) (?P<$tls_cipher>[^ ]++)', continue: true}
      - {when: not name=Normal, map: {finding_title: name}, continue: true}
      - {when: act~REQ_CHALLENGE, set: {outcome: failure, disposition: challenge}}
      - {when: act~REQ_(?:BLOCKED|BAD), set: {outcome: failure, disposition: blocked}}
      - {when: act~REQ_(?:PASSED|CACHED), set: {outcome: success, disposition: allowed}}
  - use: cef
    require: [deviceVendor=Imperva Inc.|Imperva Inc|Imperva]
    set: {product: SecureSphere, activity: detection_finding.create}
    map: {finding_title: name, rule_name: Policy}
    rules:
      - {when: cat=SystemEvent, set: {activity: application_lifecycle.other, finding_title: ""}}
      - {when: cat=Audit, set: {activity: datastore_activity.other, finding_title: ""}}
