title: Cisco Unified Communications Manager
about: Alarms and audit events.
set: {vendor: Cisco, product: Unified Communications Manager}
formats:
  - pattern: '%{CISCO_PREFIX}%(?P<facility>(?:UC|CCM)_[\w-]{1,60}?)-(?P<level>[0-7])-(?P<event_type>[\w-]++): *+%{REST:message}'
    use: cisco_header
    detect: '%{CISCO_PREFIX}%(?:UC|CCM)_'
    set: {activity: application_lifecycle.other}
    map: {event_code: $event_type}
    rules:
      - {match: '.*?\[ ?UserID ?= ?(?P<user>[^\]]++)\]', continue: true}
      # A user name may imitate these, so one that stands twice is left unread.
      - {match: '(?>.*?\[ ?IPAddress ?= ?(?P<src_ip>[^\]]++)\])(?!.*\[ ?(?:IP|Client)Address ?=)', continue: true}
      - {match: '(?>.*?\[ ?ClientAddress ?= ?(?P<src_ip>[^\]]++)\])(?!.*\[ ?(?:IP|Client)Address ?=)', continue: true}
      - {match: '.*?\[ ?EventType ?= ?(?P<action>[^\]]++)\]', continue: true}
      - {match: '(?>.*?\[ ?EventStatus ?= ?(?P<outcome>[^\]]++)\])(?!.*\[ ?EventStatus ?=)', continue: true}
      - {match: '.*?\[ ?DeviceName ?= ?(?P<entity_id>[^\]]++)\]', continue: true}
      - {when: $event_type=AuthenticationFailed, set: {activity: authentication.logon, outcome: failure}}
      - {when: [$action=UserLogging, not $outcome=failure, '$message~.*Log(?:ged)? ?[Oo]ut'], set: {activity: authentication.logoff}}
      - {when: $action=UserLogging, set: {activity: authentication.logon}}
      - {when: $action, set: {activity: api_activity.other}}
