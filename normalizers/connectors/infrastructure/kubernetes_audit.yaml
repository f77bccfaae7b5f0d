title: Kubernetes audit log
about: API server audit events.
set: {vendor: Kubernetes, product: Kubernetes, activity: api_activity.other}
formats:
  - decode: json
    require: [auditID, verb|requestURI|stage]
    set: {event_type: api_request, severity: info}
    # An impersonated request runs as that account; the caller stays in `fields.user`.
    map:
      observed_at: [requestReceivedTimestamp, stageTimestamp, timestamp]
      user: [impersonatedUser.username, user.username]
      src_ip: sourceIPs
      action: verb
      url: requestURI
      entity_id:
        - "{objectRef.resource}/{objectRef.namespace}/{objectRef.name}"
        - "{objectRef.resource}/{objectRef.name}"
        - objectRef.resource
      http_status: responseStatus.code
      message: [responseStatus.message, annotations."authorization.k8s.io/reason"]
      outcome: {from: $http_status, ranges: {100: success, 400: failure}}
      activity:
        from: verb
        values: {get|list|watch: api_activity.read, create: api_activity.create, update|patch: api_activity.update, delete|deletecollection: api_activity.delete}
      user_agent: userAgent
      resource: objectRef.name
      resource_type: ["{objectRef.resource}/{objectRef.subresource}", objectRef.resource]
      event_provider: objectRef.apiGroup
      reason: [responseStatus.reason, annotations."authorization.k8s.io/reason"]
      disposition: {from: annotations."authorization.k8s.io/decision", values: {allow: allowed, forbid: blocked}}
    rules:
      - {when: not impersonatedUser, map: {user_id: user.uid}, continue: true}
      - {when: impersonatedUser, map: {user_id: impersonatedUser.uid}, continue: true}
      - when: $http_status=401|403
        set: {severity: low}
