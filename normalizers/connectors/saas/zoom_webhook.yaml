title: Zoom webhooks
about: Account, user, meeting, webinar, recording, chat and phone events.
set: {vendor: Zoom, product: Zoom}
formats:
  - decode: json
    require: ['event~[a-z_]++\.[a-z_.]++$', payload.account_id|payload.object|payload.operator|payload.plainToken]
    map:
      observed_at: [event_ts, payload.time_stamp, payload.object.date_time, payload.object.timestamp]
      action: event
      user:
        - payload.operator
        - payload.object.email
        - payload.object.registrant.email
        - payload.object.participant.email
        - payload.object.participant.user_name
        - payload.object.host_email
      src_ip: payload.object.participant.public_ip
      entity_id: [payload.object.id, payload.object.uuid, payload.account_id]
      message: payload.object.topic
      url: [payload.object.share_url, payload.object.join_url, payload.object.registrant.join_url, payload.object.download_url]
      user_id: [payload.operator_id, payload.object.registrant.id, payload.object.participant.id, payload.object.host_id]
      cloud_account: payload.account_id
      resource: payload.object.topic
      activity:
        from: event
        values:
          user.signed_in: authentication.logon
          user.signed_out: authentication.logoff
          user.created: account_change.create
          user.deleted: account_change.delete
          user.activated: account_change.enable
          user.deactivated: account_change.disable
          user.updated|user.settings_updated|user.disassociated|user.invitation_accepted: account_change.other
    rules:
      - from: event
        match: '%{WORD:event_type}'
rules:
  - when: $event_class=authentication
    set: {outcome: success}
    map: {user_id: payload.object.id}
  - when: $event_class=account_change
    map: {target_user: payload.object.email, target_user_id: payload.object.id}
  - use: change_verb
