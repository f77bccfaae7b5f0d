title: Snowflake
about: Rows of the login, query, session, access and grant history views, as JSON objects.
unique: true
set: {vendor: Snowflake, product: Snowflake, activity: datastore_activity.other}
formats:
  - decode: json
    require:
      - &who USER_NAME|user_name|GRANTEE_NAME|grantee_name|LOGIN_NAME|login_name|QUERY_TEXT
      - &columns "IS_SUCCESS|is_success|REPORTED_CLIENT_TYPE|reported_client_type|FIRST_AUTHENTICATION_FACTOR|\
        first_authentication_factor|QUERY_ID|QUERY_TYPE|EXECUTION_STATUS|execution_status|WAREHOUSE_NAME|\
        warehouse_name|GRANTED_TO|granted_to|LOGIN_EVENT_ID|login_event_id|direct_objects_accessed|HAS_PASSWORD|\
        has_password"
      - "not EVENT_TIMESTAMP|event_timestamp|START_TIME|start_time|QUERY_START_TIME|query_start_time|END_TIME|\
        end_time|MODIFIED_ON|modified_on|CREATED_ON|created_on~[\\d.]++ [+-]?\\d++$"
    map:
      observed_at: &times [EVENT_TIMESTAMP, event_timestamp, START_TIME, start_time, QUERY_START_TIME,
        query_start_time, END_TIME, end_time, MODIFIED_ON, modified_on, CREATED_ON, created_on]
  # The SQL API follows a TIMESTAMP_TZ's epoch with its zone, which does not move the instant. `message` holds the
  # time only for the pattern to read.
  - decode: json
    require: [*who, *columns]
    map: {message: *times}
    rules:
      - match: '(?P<observed_at>[\d.]++) '
        continue: true
      - set: {message: ""}
rules:
  - map:
      user: [USER_NAME, user_name]
      src_ip: [CLIENT_IP, client_ip]
    continue: true
  - when: IS_SUCCESS|is_success|REPORTED_CLIENT_TYPE|reported_client_type|EVENT_TYPE|event_type
    set: {event_type: authentication, action: login, activity: authentication.logon}
    map:
      action: {from: [EVENT_TYPE, event_type], lower: true}
      outcome: {from: [IS_SUCCESS, is_success], values: {yes|true: success, no|false: failure}}
      severity: &failures {from: $outcome, values: {failure: low}}
      message: [ERROR_MESSAGE, error_message]
      activity: {from: $action, values: {logout: authentication.logoff}}
      auth_method: [FIRST_AUTHENTICATION_FACTOR, first_authentication_factor]
      application: [REPORTED_CLIENT_TYPE, reported_client_type]
      event_code: [ERROR_CODE, error_code]
      reason: $message
  - when: DIRECT_OBJECTS_ACCESSED|direct_objects_accessed
    set: {event_type: access, activity: datastore_activity.read}
    map: {entity_id: [QUERY_ID, query_id]}
  - when: QUERY_ID|query_id|QUERY_TEXT|query_text|QUERY_TYPE|query_type
    set: {event_type: query}
    map:
      entity_id: [QUERY_ID, query_id]
      action: {from: [QUERY_TYPE, query_type], lower: true}
      outcome:
        from: [EXECUTION_STATUS, execution_status]
        values: {success: success, fail|failed|incident|failed_with_error|failed_with_incident: failure}
      severity: *failures
      message: [QUERY_TEXT, query_text]
      query: $message
      database: [DATABASE_NAME, database_name]
      session_id: [SESSION_ID, session_id]
      reason: [ERROR_MESSAGE, error_message]
    rules: [{use: sql_statement}]
  - when: GRANTEE_NAME|grantee_name
    set: {event_type: grant, action: grant, activity: user_access.assign_privileges}
    map:
      user: [GRANTED_BY, granted_by]
      entity_id: [GRANTEE_NAME, grantee_name]
      message: [PRIVILEGE, privilege, ROLE, role]
      target_user: $entity_id
      group: [ROLE, role]
    rules:
      - when: DELETED_ON|deleted_on~\d
        set: {action: revoke, activity: user_access.revoke_privileges}
        map: {observed_at: [DELETED_ON, deleted_on]}
  - when: LOGIN_NAME|login_name
    set: {event_type: user, activity: user_inventory.log}
    map: {user: [LOGIN_NAME, login_name], entity_id: [USER_ID, user_id]}
  - set: {event_type: session, activity: datastore_activity.connect}
    map: {entity_id: [SESSION_ID, session_id]}
