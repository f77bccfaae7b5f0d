- raw: '{"type":"proxy","timestamp":1781014801000,"display_name":"Ines","category_label":"Games","theme_label":"Leisure","action":"deny","domain":"example.com"}'
  expect: {user: Ines, outcome: failure,
    event_class: http_activity, activity: other, disposition: blocked}
- raw: '{"action":"deny","domain":"example.com"}'
  rejected: true
