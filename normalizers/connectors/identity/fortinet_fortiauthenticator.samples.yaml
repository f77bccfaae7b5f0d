- raw: 'Jun  9 14:20:01 fac db[7]: category="Event" subcategory="Authentication" typeid=20102 level="information" user="ines" nas="192.0.2.1" action="Authentication" status="Failed" Local user authentication failed'
  expect: {user: ines, outcome: failure, event_class: authentication, activity: logon, vendor: Fortinet, product: FortiAuthenticator,
    event_code: 20102}
- raw: 'category="Event" user="ines"'
  rejected: true
