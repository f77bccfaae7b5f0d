title: GitHub webhooks
about: Repository, organization and workflow event payloads.
set: {vendor: GitHub, product: GitHub}
formats:
  - decode: json
    require:
      - repository.full_name|repository.name|repository.id|organization.login
      - sender|workflow_job|workflow_run|pull_request|pusher
      - action|ref|zen|forkee|pages|sha
    set: {event_type: repository}
    map:
      observed_at:
        - comment.updated_at
        - review.submitted_at
        - workflow_job.completed_at
        - workflow_job.started_at
        - workflow_run.updated_at
        - alert.updated_at
        - pull_request.updated_at
        - issue.updated_at
        - head_commit.timestamp
      action: action
      user: [sender.login, pusher.name, workflow_run.actor.login]
      entity_id: [repository.full_name, organization.login]
      message: [pull_request.title, issue.title, workflow_run.name, workflow_job.name, head_commit.message]
      url:
        - comment.html_url
        - pull_request.html_url
        - issue.html_url
        - workflow_run.html_url
        - workflow_job.html_url
        - alert.html_url
      outcome: [workflow_job.conclusion, workflow_run.conclusion]
      severity: [alert.security_advisory.severity, alert.rule.security_severity_level]
      user_id: sender.id
      target_user: [member.login, membership.user.login]
      group: team.name
      resource: $entity_id
      cloud_account: organization.login
    rules:
      # The event's name travels in a header, so it is told from the payload.
      - when: comment
        set: {event_type: comment}
      - when: review
        set: {event_type: pull_request_review}
      - when: pull_request
        set: {event_type: pull_request}
      - when: issue
        set: {event_type: issues}
      - when: workflow_job
        set: {event_type: workflow_job}
      - when: workflow_run
        set: {event_type: workflow_run}
      - when: alert
        set: {event_type: alert, activity: detection_finding.create}
        map:
          activity: {from: action, values: {fixed|resolved|dismissed|closed_by_user: close}}
          finding_title: [alert.security_advisory.summary, alert.rule.description, alert.secret_type_display_name]
          cve_ids: alert.security_advisory.cve_id
      - when: pusher
        set: {event_type: push, action: push, activity: entity_management.update}
      - when: member|membership
        set: {event_type: member}
rules:
  - use: change_verb
