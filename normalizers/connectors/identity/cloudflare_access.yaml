title: Cloudflare Access
about: Access requests, and the audit records of changes to it.
set: {vendor: Cloudflare, product: Access}
formats:
  - decode: json
    require: [AppDomain|app_domain, Allowed|allowed|AppUUID|app_uid]
    use: cloudflare_login
  - decode: json
    require: [ActionType, ActorType|ActorID|ActorEmail]
    use: cloudflare_change
    detect: false
