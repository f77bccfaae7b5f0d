- raw: 'Jun  9 14:20:01 fac db[7]: category="Event" subcategory="Authentication" typeid=20102 level="information" user="ines" nas="192.0.2.1" action="Authentication" status="Failed" Local user authentication failed'
  expect: {user: ines, outcome: failure, event_class: authentication, activity: logon, vendor: Fortinet, product: FortiAuthenticator,
    event_code: 20102}
- raw: 'category="Event" user="ines"'
  rejected: true
- raw: 'Jun  9 14:20:01 gw db[7]: category="Event" subcategory="Admin Configuration" typeid=10002 level="information" user="ines" action="Edit" status="" Noted'
  expect: {user: ines, event_class: entity_management, activity: update, event_code: 10002}
- raw: 'Jun  9 14:20:01 gw db[7]: category="Event" subcategory="System" typeid=30101 level="information" user="ines" action="" status="" Noted'
  expect: {user: ines, event_class: application_lifecycle, activity: other, event_code: 30101}
