- raw: 'a1 ledger [02/Mar/2026:10:00:00 +0000] 192.0.2.7 arn:aws:iam::1:user/ines R1 REST.GET.OBJECT q1.csv "GET /q1.csv HTTP/1.1" 403 AccessDenied 243 - 9 - "-" "x 200 - 1" - h1= SigV4 AES128 AuthHeader ledger.example.com TLSv1.3 - -'
  expect: {src_ip: 192.0.2.7, http_method: GET, file_name: q1.csv, domain: ledger.example.com, outcome: failure,
    event_class: http_activity, activity: get, vendor: AWS, product: S3, reason: AccessDenied, resource: ledger, dst_bytes: 243,
    tls_version: TLSv1.3, tls_cipher: AES128, user_agent: x 200 - 1, cloud_provider: aws}
- raw: 'a1 ledger [02/Mar/2026:10:00:00 +0000] - AmazonS3 R2 S3.EXPIRE.OBJECT old.csv "-" - - - 12 - - "-" "-" -'
  expect: {observed_at: '2026-03-02T10:00:00Z', action: S3.EXPIRE.OBJECT, user: AmazonS3, event_class: http_activity,
    activity: other, file_size: 12, resource: ledger}
- raw: '192.0.2.7 - [02/Mar/2026:10:00:00 +0000] "GET / HTTP/1.1" 200 5'
  rejected: true
