title: Systancia Cleanroom
about: Portal, console and application sessions, and what is recorded inside them.
set: {vendor: Systancia, product: Cleanroom}
formats:
  - pattern: '(?>%{DATA:message} org:(?P<org>[^,]*+), user:)%{REST:user}, ip:(?P<src_ip>[^ ]*+)(?: (?P<entity_id>.*))?'
    detect: '(?:Connexion|Déconnexion|Echec|Fermeture|Lancement|Ouverture) .* org:[^,]*+, user:'
    set: {event_type: session, activity: authentication.other}
    rules:
      - {match: 'Echec ', set: {event_type: authentication, action: login, activity: authentication.logon, outcome: failure, severity: medium}}
      - {match: 'Connexion ', set: {event_type: authentication, action: login, activity: authentication.logon, outcome: success}}
      - {match: 'Déconnexion ', set: {action: logout, activity: authentication.logoff}}
      - {match: 'Lancement ', set: {action: application_start}}
      - {match: 'Fermeture ', set: {action: application_close}}
  - pattern: '(?P<user>[^ @]++@[^:"]{1,64}?) (?P<action>(?:Process|Window|Clipboard|Keyboard|Session|User|Command|File|Key|New|Active)(?: [a-z]++){0,3}): "?%{DATA:message}"?'
    detect: '[^ @]++@[^:"]{1,64}? (?:Process|Window) [a-z]++: "'
    set: {event_type: recording, activity: process_activity.other}
    rules:
      - {when: $action=Process start|New process, set: {activity: launch}, map: {process_path: $message}}
      - {when: $action=Process end, set: {activity: terminate}, map: {process_path: $message}}
