- raw: '{"type":"proxy","timestamp":1781014801000,"display_name":"Ines","category_label":"Games","theme_label":"Leisure","action":"deny","domain":"example.com"}'
  expect: {user: Ines, outcome: failure,
    event_class: http_activity, activity: other, disposition: blocked}
- raw: '{"action":"deny","domain":"example.com"}'
  rejected: true
- raw: '{"category_label":"Games","theme_label":"Leisure","action":"deny","type":"dns","domain":"games.example.net"}'
  expect: {event_class: dns_activity, activity: query, outcome: failure, domain: games.example.net, disposition: blocked}
